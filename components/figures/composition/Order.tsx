'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Cat, catOutline } from '@/components/figures/parts/Cat';
import { moveOptions } from '@/components/figures/parts/MovePicker';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { MappedGrid } from '@/components/plane/shapes';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Scrubber } from '@/components/ui/Scrubber';
import { Segmented } from '@/components/ui/Segmented';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { matricesAgree, multiply } from '@/lib/linalg/matrix';
import { MOVES, MOVE_NAMES, type Move, partOfMove } from '@/lib/linalg/moves';
import type { View } from '@/lib/plane/view';
import styles from './composition.module.css';
import { order } from './definitions';

const HOME: View = { left: -3.7, bottom: -2.9, span: 7.4 };
const OPTIONS: readonly { value: Move; label: ReactNode }[] = [
  ...moveOptions(['lean', 'turn', 'stretch', 'mirror', 'shrink']),
  ...ROLES.map((role) => ({ value: `w${role}` as const, label: <WeightLetter of={role} /> })),
];

/** Which of the worked example's maps a move is, if any. */
function roleOf(move: Move): Role | undefined {
  return ROLES.find((role) => move === `w${role}`);
}

function written(move: Move, article = ''): ReactNode {
  const role = roleOf(move);
  return role ? <WeightLetter of={role} /> : article + spoken(move);
}

function spoken(move: Move): string {
  const role = roleOf(move);
  return role ? `the ${ROLE_NAMES[role].toLowerCase()} map` : (MOVE_NAMES[move] ?? move);
}

function commute(a: Move, b: Move): boolean {
  return matricesAgree(multiply(MOVES[a], MOVES[b]), multiply(MOVES[b], MOVES[a]));
}

export const OrderValue = liveValues(order, {
  a: ({ a }) => written(a, 'a '),
  b: ({ b }) => written(b, 'a '),
  result: ({ a, b }) => (commute(a, b) ? 'the same map' : 'different maps'),
});

function Route({
  first,
  second,
  name,
  t,
}: {
  first: Move;
  second: Move;
  name: string;
  t: number;
}): ReactNode {
  const product = multiply(MOVES[second], MOVES[first]);
  const shown = multiply(partOfMove(second, 2 * t - 1), partOfMove(first, 2 * t));
  const stops = [product, MOVES[first], MOVES[second], multiply(MOVES[first], MOVES[second])];
  return (
    <Panel
      title={
        <>
          First {written(first)}, then {written(second)}
        </>
      }
    >
      <Plane
        name={`First ${spoken(first)}, then ${spoken(second)}`}
        home={HOME}
        fit={stops.flatMap((stop) => catOutline(stop))}
      >
        <MappedGrid matrix={shown} tone="accent" />
        <Cat tone="muted" ghost />
        <Cat tone="accent" matrix={shown} />
      </Plane>
      <Row>
        <MatrixView name={`Product ${name}`} symbol={<Maths>{name}</Maths>} tone="accent" value={product} />
      </Row>
    </Panel>
  );
}

function Drawing(): ReactNode {
  const [{ a, b, t }, , bind] = useFigure(order);
  const agrees = commute(a, b);
  return (
    <Stack>
      <Row>
        <div className={styles.named}>
          <Maths>A</Maths>
          <Segmented name="Move A" options={OPTIONS} {...bind('a')} />
        </div>
        <div className={styles.named}>
          <Maths>B</Maths>
          <Segmented name="Move B" options={OPTIONS} {...bind('b')} />
        </div>
      </Row>
      <Panels count={2} phone={2}>
        <Route first={a} second={b} name="BA" t={t} />
        <Route first={b} second={a} name="AB" t={t} />
      </Panels>
      <Readout name="Comparison" tone={agrees ? 'right' : undefined}>
        {agrees ? 'The same either way' : 'The order matters'}
      </Readout>
      <Scrubber name="Progress through both moves" start="start" end="end" seconds={3} {...bind('t')} />
    </Stack>
  );
}

export const Order = framed(order, Drawing, {
  convention: 'col',
  caption:
    'Press Play. Both cats start at the dashed outline, and the first map is finished at the halfway point. Then look for two maps that give the same result in both orders.',
});
