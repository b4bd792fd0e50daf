'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { dotAt, pathThrough } from '@/components/plane/context';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Text } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import type { Vector } from '@/lib/linalg/matrix';
import { formatFixed, formatNumber, formatPercent } from '@/lib/numbers/format';
import { RANDOM_TOKENS, randomAttention } from '@/lib/attention/randomScores';
import { whyScale } from './definitions';
import styles from './figures.module.css';

export const ScaleValue = liveValues(whyScale, {
  width: ({ doublings }) => 2 ** doublings,
  root: ({ doublings }) => formatNumber(2 ** (doublings / 2), 1),
});

const PITCH = 100;

function place(row: number, column: number): Vector {
  return [PITCH * (column + 0.5), PITCH * (row + 0.5)];
}

function Weights({ width, scaled }: { width: number; scaled: boolean }): ReactNode {
  const { weights, standardDeviation, largest } = randomAttention(width, scaled);
  const dots = weights.flatMap((shares, row) =>
    shares.map((share, column) => dotAt(place(row, column), 0.48 * PITCH * Math.sqrt(share))),
  );
  const name = scaled ? 'scaled' : 'unscaled';
  return (
    <Panel title={scaled ? `Scores ÷ √${width}` : 'Unscaled scores'}>
      <svg
        role="img"
        aria-label={`Attention weights from ${name} scores`}
        className={styles.dots}
        viewBox={`0 0 ${PITCH * RANDOM_TOKENS} ${PITCH * RANDOM_TOKENS}`}
      >
        <path
          className={styles.rows}
          d={weights.map((_, row) => pathThrough([place(row, 0), place(row, RANDOM_TOKENS - 1)])).join('')}
        />
        <path d={dots.join('')} />
      </svg>
      <Readout
        name={`Typical ${name} score`}
        label="Typical score ±"
        working={`The largest weight in a row is ${formatPercent(largest)} on average`}
      >
        {formatFixed(standardDeviation, 1)}
      </Readout>
    </Panel>
  );
}

function Drawing(): ReactNode {
  const [{ doublings }, , bind] = useFigure(whyScale);
  const width = 2 ** doublings;
  return (
    <Stack className={styles.narrow}>
      <Slider
        name="Dimension of a query and a key"
        before={<Text>Dimension $d_k$</Text>}
        {...bind('doublings')}
        text={String(width)}
      />
      <Panels count={2} phone={2}>
        <Weights width={width} scaled={false} />
        <Weights width={width} scaled />
      </Panels>
    </Stack>
  );
}

export const WhyScale = framed(whyScale, Drawing, {
  convention: 'row',
  caption:
    'Ten random queries (rows) meet ten random keys. A dot’s area is its weight. Increase the dimension. Without scaling, almost all the weight of a row goes to one key, although the vectors are random. With scaling, several keys keep some weight.',
});
