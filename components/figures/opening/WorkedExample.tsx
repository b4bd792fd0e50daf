import type { ReactNode } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, VectorEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { BASIS_ARROWS, columnArrows, movableArrow } from '@/components/plane/arrows';
import { MappedGrid, Shape, UNIT_SQUARE } from '@/components/plane/shapes';
import { VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Scrubber } from '@/components/ui/Scrubber';
import { Text } from '@/components/ui/Text';
import type { Tone } from '@/components/ui/tone';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Matrix, type Vector, apply, blend, identity, transpose } from '@/lib/linalg/matrix';
import { formatCombination, formatPercent, formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { FanOut, type Station } from '@/components/frame/FanOut';
import { threeMaps } from './definitions';
import styles from './opening.module.css';

export const HOME: View = { left: -2.8, bottom: -2.1, span: 7 };

/** The unit square, and the walk to x along the grid, both as the map leaves them. */
function Route({ x, matrix, tone }: { x: Vector; matrix: Matrix; tone: Tone }): ReactNode {
  return (
    <>
      <Shape points={UNIT_SQUARE} matrix={matrix} tone={tone} look="area" />
      <Shape points={[[0, 0], [x[0], 0], x]} matrix={matrix} tone={tone} dashed />
    </>
  );
}

export function WorkedExample(): ReactNode {
  const [state, update, bind] = useFigure(threeMaps);
  const { x, t } = state;

  const input: Station = {
    head: <VectorEditor name="Input vector" symbol={<VectorLetter of="x" />} lights="x" {...bind('x')} />,
    body: (
      <Plane
        name="Input space"
        home={HOME}
        arrows={[{ ...movableArrow('x', 'x', bind('x')), lights: 'x' }, ...BASIS_ARROWS]}
      >
        <Route x={x} matrix={identity(2)} tone="x" />
      </Plane>
    ),
    foot: (
      <Readout name="Input" label={<Text>Input $x$ =</Text>} working={formatCombination(x, identity(2))}>
        {formatVector(x)}
      </Readout>
    ),
  };

  function map(role: Role): Station {
    const name = ROLE_NAMES[role];
    const key = `w${role}` as const;
    const shown = blend(identity(2), state[key], t);
    const result = apply(shown, x);
    const onChange = (matrix: Matrix): void => update({ [key]: matrix, t: 1 });
    const columns = columnArrows(shown, {
      tone: role,
      lights: key,
      drag: { name: `the ${name.toLowerCase()} matrix`, onChange, source: state[key] },
    });
    return {
      head: (
        <MatrixEditor
          name={`${name} matrix`}
          symbol={<WeightLetter of={role} />}
          tone={role}
          lights={key}
          value={state[key]}
          onChange={onChange}
        />
      ),
      body: (
        <Plane
          name={`${name} space`}
          home={HOME}
          fit={[apply(state[key], x), ...transpose(state[key])]}
          arrows={[{ to: result, tone: role, label: role, lights: role }, ...columns]}
        >
          <MappedGrid matrix={shown} tone={role} />
          <Route x={x} matrix={shown} tone={role} />
        </Plane>
      ),
      foot: (
        <Readout
          name={`${name} vector`}
          tone={role}
          label={t < 1 ? `${name} at ${formatPercent(t)}:` : <Text>{`${name} $${role}$ =`}</Text>}
          working={formatCombination(x, transpose(shown))}
        >
          {formatVector(result)}
        </Readout>
      ),
    };
  }

  return (
    <>
      <FanOut input={input} map={map} />
      <div className={styles.passage}>
        <Scrubber
          name="Passage from the identity to each map"
          start="identity"
          end="full map"
          {...bind('t')}
        />
      </div>
    </>
  );
}
