'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { WORD_VIEW, wordArrows } from '@/components/figures/attention/wordArrows';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Maths } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import { CAT, IT, WORDS } from '@/lib/attention/toyHead';
import { dot, multiply, transpose } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts, rowsInWords } from '@/lib/numbers/format';
import { scoreTable } from './definitions';

export const ScoreValue = liveValues(scoreTable, {
  itToCat: ({ q, k }) => formatNumber(dot(q[IT], k[CAT])),
  catToIt: ({ q, k }) => formatNumber(dot(q[CAT], k[IT])),
});

function Drawing(): ReactNode {
  const [{ q, k, row, column }, update] = useFigure(scoreTable);
  const scores = multiply(q, transpose(k));
  const only = (chosen: number, arrows: ArrowSpec[]): ArrowSpec[] =>
    arrows.map((arrow, index) => (index === chosen ? arrow : { ...arrow, look: 'dot' }));
  return (
    <Panels count={2} centred>
      <Plane
        name="Queries and keys"
        home={WORD_VIEW}
        arrows={[
          ...only(
            row,
            wordArrows('q', q, (next) => update({ q: next })),
          ),
          ...only(
            column,
            wordArrows('k', k, (next) => update({ k: next })),
          ),
        ]}
      />
      <Stack>
        <ShadedTable
          name="Scores"
          title="Rows are queries, columns are keys"
          values={scores}
          rowLabels={WORDS}
          columnLabels={WORDS}
          selected={{ row, column }}
          onSelect={update}
        />
        <Spoken lines={rowsInWords('Scores', WORDS, scores)} />
        <Readout
          name="Chosen score"
          label={<Maths>{`q_${WORDS[row]} · k_${WORDS[column]} =`}</Maths>}
          working={formatProducts(q[row], k[column])}
        >
          {formatNumber(scores[row][column])}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const ScoreTable = framed(scoreTable, Drawing, {
  convention: 'row',
  caption:
    'Choose a score, and its query and key are drawn as arrows. Drag a query, and one row changes. Drag a key, and one column changes.',
});
