'use client';
import type { ReactNode } from 'react';
import { WORD_VIEW, drawnAs, wordArrow, wordArrows } from '@/components/figures/attention/wordArrows';
import { scoresInWords, winners } from '@/components/figures/attention/wording';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Plane } from '@/components/plane/Plane';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Panels, Stack } from '@/components/ui/layout';
import { CAT, IT, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { apply, dot } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts } from '@/lib/numbers/format';
import { Shadows, shadowMarks } from './Shadows';
import { queryAsks } from './definitions';

const KEYS = TOY_RESULT.k;

export const QueryValue = liveValues(queryAsks, {
  working: ({ q }) => `${formatProducts(q, KEYS[CAT])} = ${formatNumber(dot(q, KEYS[CAT]))}`,
});

function Drawing(): ReactNode {
  const [{ q }, update] = useFigure(queryAsks);
  const scores = apply(KEYS, q);
  return (
    <Panels count={2} centred>
      <Plane
        name="One query and four keys"
        home={WORD_VIEW}
        keepClear={shadowMarks(q, KEYS)}
        arrows={[
          wordArrow('q', IT, q, (next) => update({ q: next })),
          ...drawnAs('dot', wordArrows('k', KEYS)),
        ]}
      >
        <Shadows along={q} points={KEYS} />
      </Plane>
      <Stack>
        <Bars
          name="Scores"
          head="The score that “it” gives each key"
          labels={WORDS}
          values={scores}
          reach={6}
          lights="k"
        />
        <Spoken lines={[scoresInWords(WORDS, scores)]} />
        <Readout name="Best match" label="Best match:">
          {winners(WORDS, scores)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const QueryAsks = framed(queryAsks, Drawing, {
  convention: 'row',
  caption:
    'Drag the query. A dashed line drops from each key onto the line of the query. The farther along the query it lands, the higher the score. Can you make “it” look for “slept”?',
});
