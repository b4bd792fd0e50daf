'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Arcs } from '@/components/figures/attention/Arcs';
import { useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { MatrixView } from '@/components/matrix/editors';
import { WeightLetter } from '@/components/ui/Letter';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { runHead } from '@/lib/attention/head';
import { strongest } from '@/lib/attention/rows';
import { CAT, IT, TOY, WORDS } from '@/lib/attention/toyHead';
import { identity } from '@/lib/linalg/matrix';
import { formatFixed, formatNumber, rowsInWords } from '@/lib/numbers/format';
import { whyThree } from './definitions';

const NO_MAP = identity(2);
const HEADS = {
  none: { label: 'No maps', wq: NO_MAP, wk: NO_MAP },
  shared: { label: 'One map', wq: TOY.wk, wk: TOY.wk },
  separate: { label: 'Two maps', wq: TOY.wq, wk: TOY.wk },
  other: {
    label: 'Head 2',
    wq: [
      [0, 0.5],
      [-0.5, 0],
    ],
    wk: [
      [1.5, 0],
      [0, 1.5],
    ],
  },
};
const OPTIONS = (['none', 'shared', 'separate', 'other'] as const).map((value) => ({
  value,
  label: HEADS[value].label,
}));

function Drawing(): ReactNode {
  const [{ maps }, , bind] = useFigure(whyThree);
  const { wq, wk } = HEADS[maps];
  const { scores, weights } = runHead({ ...TOY, wq, wk });
  const links = weights.flatMap((row, from) => strongest(row).map((to) => ({ from, to, weight: row[to] })));
  const isMirrored = (row: number, column: number): boolean =>
    (row === IT && column === CAT) || (row === CAT && column === IT);
  return (
    <Stack>
      <Segmented name="Query and key maps" options={OPTIONS} {...bind('maps')} />
      <Panels count={2} centred>
        <Stack>
          <Arcs words={WORDS} links={links} />
          <Row>
            <MatrixView name="Query matrix" symbol={<WeightLetter of="q" />} tone="q" value={wq} />
            <MatrixView name="Key matrix" symbol={<WeightLetter of="k" />} tone="k" value={wk} />
          </Row>
        </Stack>
        <ShadedTable
          name="Scores"
          title="Scores"
          values={scores}
          rowLabels={WORDS}
          columnLabels={WORDS}
          format={(score, row, column) =>
            isMirrored(row, column) ? (
              <strong>
                <u>{formatFixed(score)}</u>
              </strong>
            ) : (
              formatFixed(score)
            )
          }
        />
      </Panels>
      <Spoken lines={rowsInWords('Scores', WORDS, scores)} />
      <Readout name="Scores both ways">
        “it” gives “cat” {formatNumber(scores[IT][CAT])}; “cat” gives “it” {formatNumber(scores[CAT][IT])}
      </Readout>
    </Stack>
  );
}

export const WhyThree = framed(whyThree, Drawing, {
  convention: 'row',
  caption:
    'An arrow runs from each token to the token that it attends to most. The hidden states are the same in all four cases. Watch the two underlined scores: they differ only when the two maps differ.',
});
