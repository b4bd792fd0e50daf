'use client';
import type { ReactNode } from 'react';
import { Figure } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { HeadChoice, TourView } from '@/components/model/insights/TourView';
import { ChangeChoice, TrialView } from '@/components/model/insights/TrialView';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Row, Scroller, Stack } from '@/components/ui/layout';
import { softmax } from '@/lib/attention/head';
import { DEFAULT_TEXTS } from '@/lib/model/examples';
import { GPT2 } from '@/lib/model/shape';
import type { HeadScores, Pattern, Trial } from '@/lib/model/insights/data';
import {
  FIRST_LAYER,
  INTERVENTIONS,
  type InterventionName,
  type NamedHead,
  tourSubject,
  trialSubject,
} from '@/lib/model/insights/subjects';
import { range, scale, sum, transpose } from '@/lib/linalg/matrix';
import { formatPercent, formatShare } from '@/lib/numbers/format';
import { Recorded } from './Recorded';
import { changeAHead, namedHeads, twelveHeads } from './definitions';
import styles from './figures.module.css';

const DIVISORS = [
  { value: 'head', label: `√${GPT2.headWidth}, as GPT-2 does`, by: Math.sqrt(GPT2.headWidth) },
  { value: 'model', label: `√${GPT2.width}`, by: Math.sqrt(GPT2.width) },
  { value: 'none', label: '1 (no scaling)', by: 1 },
] as const;

function HeadRows({ labels, scores }: HeadScores): ReactNode {
  const [{ divisor }, update] = useFigure(twelveHeads);
  const [{ by }] = DIVISORS.filter(({ value }) => value === divisor);
  const weights = scores.map((row) => softmax(scale(row, 1 / by)));
  // A dot product over all 768 is the sum of the twelve over 64.
  const asOne = softmax(scale(transpose(scores).map(sum), 1 / Math.sqrt(GPT2.width)));
  const shared = {
    columnLabels: labels,
    rowTone: 'x',
    extent: 1,
    format: formatShare,
  } as const;
  return (
    <Stack className={styles.headRows}>
      <Scroller name="Tables of attention weights">
        <ShadedTable
          name="As one head"
          title={`As one head of width ${GPT2.width}: a simplification`}
          values={[asOne]}
          rowLabels={['all']}
          {...shared}
        />
        <ShadedTable
          name="As twelve heads"
          title="As the twelve heads that it is"
          values={weights}
          rowLabels={range(GPT2.heads)}
          {...shared}
        />
      </Scroller>
      <Row>
        <Segmented
          name="Divide the twelve heads’ scores by"
          labelled
          options={DIVISORS}
          value={divisor}
          onChange={(next) => update({ divisor: next })}
        />
      </Row>
      <Readout name="Mean largest weight" label="A head’s largest weight, on average:">
        {formatPercent(sum(weights.map((row) => Math.max(...row))) / GPT2.heads)}
      </Readout>
    </Stack>
  );
}

export function TwelveHeadsFigure({ recorded }: { recorded: HeadScores }): ReactNode {
  return (
    <Figure
      figure={twelveHeads}
      convention="row"
      caption="How “mat” shares out its attention. One wide head has a single pattern. The same queries and keys, cut into twelve, have twelve."
    >
      <Recorded
        figure={twelveHeads}
        what="headScores"
        subject={FIRST_LAYER}
        recorded={recorded}
        place="layer 0"
        lab={{ tab: 'score', step: 'weights' }}
      >
        {(data) => <HeadRows {...data} />}
      </Recorded>
    </Figure>
  );
}

export function NamedHeadsFigure({ recorded }: { recorded: Record<NamedHead, Pattern> }): ReactNode {
  const [{ head, query }, update] = useFigure(namedHeads);
  return (
    <Figure
      figure={namedHeads}
      convention="row"
      caption="A line joins each query to the keys that it reads: the stronger the line, the larger the attention weight. Choose a token on the left to follow it."
    >
      <Stack>
        <HeadChoice head={head} onHead={(next) => update({ head: next })} />
        <Recorded
          figure={namedHeads}
          what="pattern"
          subject={tourSubject(head)}
          recorded={recorded[head]}
          lab={{ predict: true, tab: 'pattern', query }}
        >
          {(data) => (
            <TourView data={data} head={head} query={query} onQuery={(next) => update({ query: next })} />
          )}
        </Recorded>
      </Stack>
    </Figure>
  );
}

export function ChangeAHeadFigure({ recorded }: { recorded: Record<InterventionName, Trial> }): ReactNode {
  const [{ change, query }, update] = useFigure(changeAHead);
  const subject = trialSubject(change);
  return (
    <Figure
      figure={changeAHead}
      convention="row"
      caption="One change to the whole layer; the identity keeps its bias. Under each pattern is the head’s mix of values, with the old one in dashes."
    >
      <Stack>
        <ChangeChoice change={change} onChange={(next) => update({ change: next })} />
        <Recorded
          figure={changeAHead}
          what="trial"
          subject={subject}
          // Released links hold a typed sentence under the one that this figure then had.
          typedAs={DEFAULT_TEXTS}
          recorded={recorded[change]}
          lab={{
            predict: true,
            tab: 'pattern',
            query,
            edits: [{ layer: subject.layer, head: '*', ...INTERVENTIONS[change] }],
          }}
        >
          {(data) => <TrialView data={data} query={query} onQuery={(next) => update({ query: next })} />}
        </Recorded>
      </Stack>
    </Figure>
  );
}
