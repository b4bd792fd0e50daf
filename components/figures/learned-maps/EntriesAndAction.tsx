'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { Line, Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Text } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { project } from '@/lib/attention/head';
import { mapRow } from '@/lib/attention/rows';
import { type Vector, norm, scale, transpose } from '@/lib/linalg/matrix';
import { stretches } from '@/lib/linalg/twoByTwo';
import { formatFixed, formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { entriesAndAction } from './definitions';

const MAPS = [
  { key: 'a', letter: 'A', tone: 'accent' },
  { key: 'b', letter: 'B', tone: 'x' },
] as const;

export const ActionValue = liveValues(entriesAndAction, {
  most: ({ a }) => formatNumber(stretches(a)[0].factor),
  least: ({ a }) => formatNumber(stretches(a)[1].factor),
});

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(entriesAndAction);
  const { x } = state;
  const onCircle = (point: Vector): Vector => (norm(point) === 0 ? x : scale(point, 1 / norm(point)));
  const weakest = stretches(transpose(state.a))[1].from;
  return (
    <Stack>
      <Row>
        {MAPS.map(({ key, letter, tone }) => (
          <MatrixEditor
            key={key}
            name={`Matrix ${letter}`}
            symbol={<Letter>{letter}</Letter>}
            tone={tone}
            {...bind(key)}
          />
        ))}
      </Row>
      <Panels count={2} phone={2}>
        <Panel title="The input">
          <Plane
            name="Input space"
            home={centredView(1.5)}
            arrows={[
              {
                to: x,
                tone: 'x',
                label: 'x',
                handle: {
                  name: 'Direction of x',
                  snap: 0.05,
                  constrain: onCircle,
                  onMove: (next) => update({ x: next }),
                },
              },
            ]}
          >
            <Shape points={UNIT_CIRCLE} tone="muted" look="outline" />
            <Line direction={weakest} tone="accent" dashed lights="weakest" />
          </Plane>
        </Panel>
        <Panel title="The outputs">
          <Plane
            name="Output space"
            home={centredView(3.5)}
            fit={MAPS.flatMap(({ key }) => project(UNIT_CIRCLE, state[key]))}
            arrows={MAPS.map(({ key, letter, tone }) => ({
              to: mapRow(x, state[key]),
              tone,
              label: `x${letter}`,
            }))}
          >
            {MAPS.map(({ key, tone }) => (
              <Shape
                key={key}
                points={UNIT_CIRCLE}
                matrix={transpose(state[key])}
                tone={tone === 'x' ? 'muted' : tone}
                look="both"
                lights={`ellipse.${key}`}
              />
            ))}
          </Plane>
        </Panel>
      </Panels>
      <Row>
        {MAPS.map(({ key, letter, tone }) => (
          <Readout
            key={key}
            name={`Length of x${letter}`}
            tone={tone}
            label={<Text>{`Length of $x${letter}$:`}</Text>}
          >
            {formatFixed(norm(mapRow(x, state[key])))}
          </Readout>
        ))}
      </Row>
    </Stack>
  );
}

export const EntriesAndAction = framed(entriesAndAction, Drawing, {
  convention: 'row',
  caption:
    'Drag x around the circle to the dashed line. There, matrix A shrinks x almost to zero, although its entries are large. Matrix B has small entries, but it keeps the length in every direction.',
});
