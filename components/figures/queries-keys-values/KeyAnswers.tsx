'use client';
import type { ReactNode } from 'react';
import { WORD_VIEW, drawnAs, wordArrow, wordArrows } from '@/components/figures/attention/wordArrows';
import { scoresInWords, winners } from '@/components/figures/attention/wording';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Plane } from '@/components/plane/Plane';
import { usePlane } from '@/components/plane/context';
import { Shape } from '@/components/plane/shapes';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Panels, Stack } from '@/components/ui/layout';
import { CAT, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { type Vector, add, apply, norm, scale, subtract } from '@/lib/linalg/matrix';
import { keyAnswers } from './definitions';

const QUERIES = TOY_RESULT.q;

/** The half of the plane whose queries give this key a positive score. */
function FacingHalf({ of }: { of: Vector }): ReactNode {
  const { view } = usePlane();
  if (norm(of) === 0) return null;
  const ahead = scale(of, (2 * view.span) / norm(of));
  const side = [-ahead[1], ahead[0]];
  return (
    <Shape
      points={[side, add(side, ahead), subtract(ahead, side), scale(side, -1)]}
      tone="k"
      look="area"
      lights="facing"
    />
  );
}

function Drawing(): ReactNode {
  const [{ k }, update] = useFigure(keyAnswers);
  const scores = apply(QUERIES, k);
  return (
    <Panels count={2} centred>
      <Plane
        name="One key and four queries"
        home={WORD_VIEW}
        arrows={[
          wordArrow('k', CAT, k, (next) => update({ k: next })),
          ...drawnAs('dot', wordArrows('q', QUERIES)),
        ]}
      >
        <FacingHalf of={k} />
      </Plane>
      <Stack>
        <Bars
          name="Scores"
          head="The score that each query gives “cat”"
          labels={WORDS}
          labelTone="q"
          values={scores}
          reach={6}
          lights="q"
        />
        <Spoken lines={[scoresInWords(WORDS, scores)]} />
        <Readout name="Highest score from" label="Highest score from">
          {winners(WORDS, scores)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const KeyAnswers = framed(keyAnswers, Drawing, {
  convention: 'row',
  caption:
    'Drag the key of “cat”. Its direction decides which queries match it. If you make it longer, the positive scores rise and the negative scores fall.',
});
