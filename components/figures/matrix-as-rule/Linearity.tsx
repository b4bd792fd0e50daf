'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Hairlines, gridCurves } from '@/components/figures/parts/Hairlines';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { movableArrow } from '@/components/plane/arrows';
import { Shape } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Text } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { add, isClose } from '@/lib/linalg/matrix';
import { affine, sumTest, twist } from '@/lib/linalg/rules';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { linearity } from './definitions';
import styles from './rule.module.css';

const HOME: View = { left: -2.4, bottom: -2, span: 7 };
const GRID = gridCurves(6, 3);
const W = [
  [1, 0],
  [0.5, 1],
];
const RULES = { matrix: affine(W, [0, 0]), shift: affine(W, [1, 0]), twist: twist(0.35) };
const OPTIONS = [
  { value: 'matrix', label: 'Matrix' },
  { value: 'shift', label: 'Matrix, then shift' },
  { value: 'twist', label: 'Twist' },
] as const;

export const LinearityValue = liveValues(linearity, {
  addedFirst: ({ rule, x, y }) => formatVector(sumTest(RULES[rule], x, y).addedFirst),
  mappedFirst: ({ rule, x, y }) => formatVector(sumTest(RULES[rule], x, y).mappedFirst),
});

function Drawing(): ReactNode {
  const [{ x, y, rule }, , bind] = useFigure(linearity);
  const f = RULES[rule];
  const { addedFirst, mappedFirst, gap } = sumTest(f, x, y);
  const agrees = isClose(gap, 0);
  return (
    <Stack>
      <Segmented name="Rule" options={OPTIONS} {...bind('rule')} />
      <Panels count={2} phone={2}>
        <Panel title="Before">
          <Plane
            name="Before the rule"
            home={HOME}
            arrows={[
              movableArrow('x', 'x', bind('x')),
              movableArrow('y', 'x', bind('y')),
              { to: add(x, y), tone: 'accent', label: 'x + y', lights: 'added-first' },
            ]}
          >
            <Shape points={[[0, 0], x, add(x, y), y]} tone="muted" look="both" dashed />
          </Plane>
        </Panel>
        <Panel title={<Text>After the rule $f$</Text>}>
          <Plane
            name="After the rule"
            home={HOME}
            arrows={[
              { to: addedFirst, tone: 'accent', label: 'f(x + y)', lights: 'added-first' },
              {
                to: mappedFirst,
                tone: 'x',
                look: 'dot',
                label: agrees ? undefined : 'f(x) + f(y)',
                lights: 'mapped-first',
              },
              { to: f(x), tone: 'x', label: 'f(x)' },
              { to: f(y), tone: 'x', label: 'f(y)' },
            ]}
          >
            <Hairlines curves={GRID} rule={f} tone="accent" />
            <Shape
              points={[[0, 0], f(x), mappedFirst, f(y)]}
              tone="muted"
              look="both"
              dashed
              lights="mapped-first"
            />
            <Shape points={[addedFirst, mappedFirst]} tone="wrong" />
          </Plane>
        </Panel>
      </Panels>
      <Row className={styles.orders}>
        <Readout name="Added first" tone="accent" working={<Text>add first: $f(x + y)$</Text>}>
          {formatVector(addedFirst)}
        </Readout>
        <Readout name="Mapped first" working={<Text>map first: $f(x) + f(y)$</Text>}>
          {formatVector(mappedFirst)}
        </Readout>
      </Row>
      <Readout name="Gap" tone={agrees ? 'right' : 'wrong'}>
        {agrees ? 'The two agree' : `They differ by ${formatNumber(gap)}`}
      </Readout>
    </Stack>
  );
}

export const Linearity = framed(linearity, Drawing, {
  convention: 'col',
  caption:
    'Drag the two vectors and try to move the purple arrow away from the far corner of the shaded shape. With a matrix this is impossible. Then try the other two rules.',
});
