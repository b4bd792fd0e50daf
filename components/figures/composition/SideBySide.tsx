'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { MappedGrid } from '@/components/plane/shapes';
import { VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Text } from '@/components/ui/Text';
import { Stack } from '@/components/ui/layout';
import { toneClass } from '@/components/ui/tone';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { DEGREE } from '@/lib/linalg/directions';
import { type Matrix, apply, multiply, vectorsAgree } from '@/lib/linalg/matrix';
import { rotation } from '@/lib/linalg/twoByTwo';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import styles from './SideBySide.module.css';
import { sideBySide } from './definitions';

const HOME = centredView(5);
const OPTIONS = [
  { value: 'parallel', label: 'In parallel (real)' },
  { value: 'chained', label: 'Chained (wrong)' },
] as const;

/** The whole map from x to each result. */
function mapsFromInput(isChained: boolean, turn: number): Record<Role, Matrix> {
  const { wq, wk, wv } = WORKED_EXAMPLE;
  const q = multiply(rotation(turn * DEGREE), wq);
  return isChained ? { q, k: multiply(wk, q), v: multiply(wv, multiply(wk, q)) } : { q, k: wk, v: wv };
}

function Drawing(): ReactNode {
  const [{ wiring, turn }, , bind] = useFigure(sideBySide);
  const { x } = WORKED_EXAMPLE;
  const isChained = wiring === 'chained';
  const [before, now] = [mapsFromInput(isChained, 0), mapsFromInput(isChained, turn)];
  const results = ROLES.flatMap((role) => [apply(before[role], x), apply(now[role], x)]);
  return (
    <Stack>
      <Segmented name="Wiring" options={OPTIONS} {...bind('wiring')} />
      <div className={clsx(styles.circuit, isChained && styles.chained)}>
        <span className={styles.source}>
          <VectorLetter of="x" /> = {formatVector(x)}
        </span>
        {ROLES.map((role, index) => {
          const [from, to] = [apply(before[role], x), apply(now[role], x)];
          const input = isChained && index > 0 ? ROLES[index - 1] : 'x';
          return (
            <div key={role} className={styles.branch}>
              <span className={clsx(input === 'x' ? styles.feed : styles.handOn, toneClass(input))} />
              <span className={clsx(styles.map, toneClass(role))}>
                <WeightLetter of={role} /> <VectorLetter of={input} />
              </span>
              <span className={clsx(styles.drop, toneClass(role))} />
              <Plane
                name={`${ROLE_NAMES[role]} space`}
                home={HOME}
                fit={results}
                arrows={[
                  { to, tone: role, label: role },
                  { to: from, tone: role, look: 'ghost' },
                ]}
              >
                <MappedGrid matrix={now[role]} tone={role} />
              </Plane>
              <Readout
                name={ROLE_NAMES[role]}
                tone={role}
                working={vectorsAgree(from, to) ? 'has not moved' : 'has moved'}
              >
                {formatVector(to, 1)}
              </Readout>
            </div>
          );
        })}
      </div>
      <Slider
        name="Rotate the query matrix"
        before={<Text>Rotate $W_Q$</Text>}
        step={1}
        {...bind('turn')}
        text={`${formatNumber(turn)}°`}
      />
    </Stack>
  );
}

export const SideBySide = framed(sideBySide, Drawing, {
  convention: 'col',
  caption:
    'Rotate the query map, as training might do. In parallel, only the query moves. In a chain, the key and the value would move too.',
});
