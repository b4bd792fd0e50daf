'use client';
import { type ReactNode, useMemo } from 'react';
import { framed } from '@/components/frame/Figure';
import { Hairlines } from '@/components/figures/parts/Hairlines';
import { MovePicker } from '@/components/figures/parts/MovePicker';
import { Panel, Verdict } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { Line, Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Switch } from '@/components/ui/Switch';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { degreesOf, heading, turnOf } from '@/lib/linalg/directions';
import { type Matrix, apply, dot, scale } from '@/lib/linalg/matrix';
import { fixedDirections } from '@/lib/linalg/twoByTwo';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { TurnChart } from './TurnChart';
import { fixedLines } from './definitions';
import { ProbeSlider, probeArrow } from './probe';

const HOME = centredView(2.7);
const COUNTS = [
  'This map has no fixed line.',
  'This map has one fixed line.',
  'This map has two fixed lines.',
];

/** The slider moves in whole degrees, so this is as near as the reader can come. */
const NEAR_ENOUGH = 0.5;

function describeProbe(matrix: Matrix, angle: number): string {
  const found = fixedDirections(matrix);
  const x = heading(angle);
  const lines = found === 'all' ? [{ direction: x, factor: matrix[0][0] }] : found;
  const line = lines.find(({ direction }) => Math.abs(dot(direction, x)) >= heading(NEAR_ENOUGH)[0]);
  if (line) return `An eigenvector: it is only multiplied by ${formatNumber(line.factor)}.`;
  const turn = turnOf(matrix, angle);
  return `Rotated ${formatNumber(Math.abs(turn), 1)}° ${turn > 0 ? 'anticlockwise' : 'clockwise'}.`;
}

function Drawing(): ReactNode {
  const [{ w, angle, show }, , bind] = useFigure(fixedLines);
  const probe = bind('angle');
  const found = fixedDirections(w);
  const shown = show && found !== 'all' ? found.map(({ direction }) => direction) : [];
  const journeys = useMemo(() => UNIT_CIRCLE.map((point) => [point, apply(w, point)]), [w]);
  return (
    <Stack>
      <Row>
        <MatrixEditor name="Matrix" symbol={<Maths>W</Maths>} tone="accent" {...bind('w')} />
        <MovePicker moves={['lean', 'mirror', 'turn']} {...bind('w')} />
      </Row>
      <Panels count={2} phone={2}>
        <Panel title="Before and after">
          <Plane
            name="Input and output in one plane"
            home={HOME}
            fit={journeys.flat()}
            arrows={[probeArrow(probe), { to: apply(w, heading(angle)), tone: 'accent', label: 'Wx' }]}
          >
            <Hairlines curves={journeys} tone="accent" />
            <Shape points={UNIT_CIRCLE} tone="muted" look="outline" />
            <Line direction={heading(angle)} tone="x" dashed lights="own-line" />
            {shown.map((direction, index) => (
              <Line key={index} direction={direction} tone="right" />
            ))}
          </Plane>
        </Panel>
        <Panel title="Rotation of each direction">
          <TurnChart
            matrix={w}
            angle={angle}
            ringed={shown.flatMap((direction) => [direction, scale(direction, -1)].map(degreesOf))}
          />
        </Panel>
      </Panels>
      <Row>
        <ProbeSlider {...probe} />
        <Switch {...bind('show')}>Show the answer</Switch>
      </Row>
      <Verdict name="Turn">
        {describeProbe(w, angle)} {show && (found === 'all' ? 'Every line is fixed.' : COUNTS[found.length])}
      </Verdict>
    </Stack>
  );
}

export const FixedLines = framed(fixedLines, Drawing, {
  convention: 'col',
  caption:
    'Each faint line joins a point of the circle to its result. The curve shows how far each direction is rotated. Move the input until the purple arrow lies on the dashed line. There the curve is at 0°, or at 180° if the arrow points backwards.',
});
