import type { ReactNode } from 'react';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Readout } from '@/components/ui/Readout';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { range, transpose } from '@/lib/linalg/matrix';
import type { HeadPlane } from '@/lib/model/questions/plane';
import { byWeight, judgeShare, weightsInPlane } from '@/lib/model/readouts/attention';
import { formatPercent, formatShare } from '@/lib/numbers/format';
import { QueryPlane } from '../heads/QueryPlane';
import styles from './insights.module.css';
import { type QueryChoice, TokenChoice } from './TokenChoice';

/** In a longer sentence, only the most-read keys are named. */
const MOST_KEYS_NAMED = 7;

export function PlaneView({ data, onQuery, ...props }: QueryChoice & { data: HeadPlane }): ReactNode {
  const { labels, weights, share } = data;
  const query = Math.min(props.query, labels.length - 1);
  const isShort = labels.length <= MOST_KEYS_NAMED;
  const named = isShort
    ? range(labels.length)
    : byWeight(weights[query], query)
        .slice(0, MOST_KEYS_NAMED)
        .sort((a, b) => a - b);
  const inPlane = weightsInPlane(data, query);
  return (
    <Stack>
      <Row>
        <TokenChoice {...{ labels, query, onQuery }} />
      </Row>
      <Panels count={2} centred>
        <QueryPlane data={data} query={query} named={named} />
        <Stack className={styles.planeFacts}>
          <ShadedTable
            name="Attention weights, in the plane and in full"
            title={
              isShort
                ? `What “${labels[query]}” attends to`
                : `The keys that “${labels[query]}” attends to most`
            }
            values={transpose([inPlane, weights[query]].map((row) => named.map((key) => row[key] ?? 0)))}
            rowLabels={named.map((key) => labels[key])}
            columnLabels={['In the plane', 'In full']}
            rowTone="k"
            columnTone="x"
            extent={1}
            isMasked={(row) => named[row] > query}
            format={(value, row) => (named[row] > query ? 'masked' : formatShare(value))}
          />
          <Readout name="Share of the scores kept" label="The plane keeps" working={judgeShare(share)}>
            {formatPercent(share)} of the scores
          </Readout>
        </Stack>
      </Panels>
    </Stack>
  );
}
