'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Stack } from '@/components/ui/layout';
import { attendOnce } from '@/lib/attention/rows';
import { CAT, IT, TIE_DEGREES, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import type { StateOf } from '@/lib/figures/figure';
import { DEGREE } from '@/lib/linalg/directions';
import { apply } from '@/lib/linalg/matrix';
import { rotation } from '@/lib/linalg/twoByTwo';
import { writeFragment } from '@/lib/site/fragment';
import { formatShare, formatVector } from '@/lib/numbers/format';
import { WeightedSumPlane } from './WeightedSumPlane';
import { valuesCarry } from './definitions';

function read({ values, turn }: StateOf<typeof valuesCarry>): ReturnType<typeof attendOnce> {
  return attendOnce(apply(rotation(turn * DEGREE), TOY_RESULT.q[IT]), TOY_RESULT.k, values);
}

export const CarryValue = liveValues(valuesCarry, {
  share: (state) => formatShare(read(state).weights[CAT]),
  weightedSum: (state) => formatVector(read(state).output),
});

/** A link that sets the figure to the angle at which the query matches two keys equally well. */
export function EqualWeights({ children }: { children: ReactNode }): ReactNode {
  const inputs = valuesCarry.entriesOf({ ...valuesCarry.store.initial, turn: TIE_DEGREES });
  return <a href={writeFragment([['figure', valuesCarry.id], ...inputs])}>{children}</a>;
}

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(valuesCarry);
  const { values, turn } = state;
  const { weights, output } = read(state);
  return (
    <Panels count={2} centred>
      <WeightedSumPlane
        values={values}
        weights={weights}
        weightedSum={output}
        onChange={(next) => update({ values: next })}
      />
      <Stack>
        <Slider name="Rotate the query" {...bind('turn')} step={5} text={`${turn}°`} />
        <Bars
          name="Attention weights"
          head="Attention weight"
          labels={WORDS}
          labelTone="v"
          values={weights}
          lights="v"
        />
        <Readout name="Mix" tone="accent" label="Output =">
          {formatVector(output)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const ValuesCarry = framed(valuesCarry, Drawing, {
  convention: 'row',
  caption:
    'Drag a value: the output follows, and no weight changes. Rotate the query: the weights change, but the output never leaves the shaded area between the values.',
});
