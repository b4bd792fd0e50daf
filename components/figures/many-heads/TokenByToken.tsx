'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Panel } from '@/components/figures/parts/Panel';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Panels, Stack } from '@/components/ui/layout';
import { mlp } from '@/lib/attention/block';
import { MLP_WEIGHTS, ORDERS } from '@/lib/attention/chase';
import { type Vector, scale, withItem } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { tokenByToken } from './definitions';

const HOME = centredView(3.9);
const WORDS = ORDERS.dogs;
const run = (x: Vector): ReturnType<typeof mlp> => mlp(x, MLP_WEIGHTS.first, MLP_WEIGHTS.second);
const CIRCLE = UNIT_CIRCLE.map((point) => scale(point, 2));
const IMAGE = CIRCLE.map((point) => run(point).output);

function Drawing(): ReactNode {
  const [{ x }, update] = useFigure(tokenByToken);
  const results = x.map(run);
  return (
    <Stack>
      <Panels count={2} phone={2}>
        <Panel title="Before the MLP">
          <Plane
            name="Inputs of the MLP"
            home={HOME}
            arrows={x.map((to, token): ArrowSpec => ({
              to,
              tone: 'x',
              label: WORDS[token],
              handle: {
                name: `Hidden state of ${WORDS[token]}`,
                onMove: (point) => update({ x: withItem(x, token, point) }),
              },
            }))}
          >
            <Shape points={CIRCLE} tone="muted" dashed />
          </Plane>
        </Panel>
        <Panel title="After the MLP">
          <Plane
            name="Outputs of the MLP"
            home={HOME}
            arrows={results.map(({ output }, token): ArrowSpec => ({
              to: output,
              tone: 'accent',
              label: WORDS[token],
            }))}
          >
            <Shape points={IMAGE} tone="muted" dashed />
          </Plane>
        </Panel>
      </Panels>
      <Readout
        name="Output for dogs"
        tone="accent"
        label="“dogs” becomes"
        working={`its four hidden units, after ReLU, are ${formatVector(results[0].hidden)}`}
      >
        {formatVector(results[0].output)}
      </Readout>
    </Stack>
  );
}

export const TokenByToken = framed(tokenByToken, Drawing, {
  convention: 'row',
  caption:
    'This made-up MLP goes from 2 numbers to 4, and back to 2. Drag one token: the other two outputs stay still. The circle becomes a shape with corners, which no linear map could produce.',
});
