'use client';
import { type ReactNode, useEffect, useRef } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, VectorEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { Shape, UNIT_SQUARE } from '@/components/plane/shapes';
import { Button } from '@/components/ui/Button';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Maths } from '@/components/ui/Text';
import { animate } from '@/components/ui/animate';
import { Row, Stack } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { type Matrix, type Vector, add, apply, norm, range, scale } from '@/lib/linalg/matrix';
import { type Viewpoint, lossOf, viewpointAlong } from '@/lib/linalg/space';
import { formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { Space } from './Space';
import { lostDirection } from './definitions';
import styles from './rule.module.css';

const HOME: View = { left: -1.1, bottom: -1.1, span: 4.2 };
const LONGEST_SLIDE = 1.5;
const CUBE_FACES = range(3).flatMap((axis) =>
  [0, 1].map((side) => UNIT_SQUARE.map((corner) => [...corner.slice(0, axis), side, ...corner.slice(axis)])),
);

export const LostValue = liveValues(lostDirection, {
  direction: ({ w }) => formatVector(lossOf(w).direction),
  rank: ({ w }) => lossOf(w).rank,
});

function Cube({ matrix, tone }: { matrix?: Matrix; tone: Tone }): ReactNode {
  return (
    <g className={styles.cube}>
      {CUBE_FACES.map((face, index) => (
        <Shape key={index} points={face} matrix={matrix} tone={tone} look="both" lights="cube" />
      ))}
    </g>
  );
}

function Drawing(): ReactNode {
  const [{ x, w, slide, turn, tilt }, update, bind] = useFigure(lostDirection);
  const { direction } = lossOf(w);
  const along = (amount: number): Vector => add(x, scale(direction, amount));
  const y = along(slide);
  const ends = [along(-LONGEST_SLIDE), along(LONGEST_SLIDE)];

  const stopGliding = useRef<() => void>(undefined);
  useEffect(() => () => stopGliding.current?.(), []);

  function turnTo(viewpoint: Viewpoint): void {
    stopGliding.current?.();
    update(viewpoint);
  }

  function lookAlong(): void {
    const end = viewpointAlong(direction);
    stopGliding.current?.();
    stopGliding.current = animate(1200, (fraction) => {
      const rest = (1 + Math.cos(Math.PI * fraction)) / 2;
      update({ turn: end.turn + (turn - end.turn) * rest, tilt: end.tilt + (tilt - end.tilt) * rest });
    });
  }

  return (
    <Stack>
      <div className={styles.spaceAndPlane}>
        <Row className={styles.inputs}>
          <MatrixEditor name="Matrix" symbol={<Maths>W</Maths>} tone="accent" {...bind('w')} />
          <VectorEditor name="Input" symbol={<Maths>x</Maths>} {...bind('x')} />
        </Row>
        <Panel title="Input space: drag to turn it">
          <Space
            name={`Input space; x at ${formatVector(x)}; y at ${formatVector(y)}; the lost direction is ${formatVector(direction)}`}
            viewpoint={{ turn, tilt }}
            onTurn={turnTo}
            reach={Math.max(3, ...ends.map(norm))}
            arrows={[
              { to: x, tone: 'x', label: 'x' },
              { to: y, tone: 'accent', label: 'y', lights: 'slid' },
            ]}
          >
            <Cube tone="muted" />
            <Shape points={ends} tone="x" dashed lights="lost" />
          </Space>
          <Readout name="Slid input" tone="accent" label={<Maths>y =</Maths>}>
            {formatVector(y)}
          </Readout>
        </Panel>
        <Panel title="Output plane">
          <Plane
            name="Output plane"
            home={HOME}
            arrows={[{ to: apply(w, y), tone: 'accent', label: 'Wx = Wy', lights: 'slid' }]}
          >
            <Cube matrix={w} tone="muted" />
          </Plane>
          <Readout name="Output" tone="accent" label={<Maths>Wy =</Maths>}>
            {formatVector(apply(w, y))}
          </Readout>
        </Panel>
      </div>
      <Row>
        <Slider name="Slide y" step={0.05} {...bind('slide')} />
        <Button onClick={lookAlong}>Look along the line</Button>
      </Row>
    </Stack>
  );
}

export const LostDirection = framed(lostDirection, Drawing, {
  convention: 'col',
  caption:
    'Slide the purple input along the dashed line. Its numbers change, and its output does not. Then look along the line: the two inputs are now at the same point, just as their outputs are.',
});
