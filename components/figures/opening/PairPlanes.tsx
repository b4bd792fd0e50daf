import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { FanOut, type Station } from '@/components/frame/FanOut';
import { useFigure } from '@/components/frame/useFigure';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { MappedGrid, Shape } from '@/components/plane/shapes';
import { VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { animate } from '@/components/ui/animate';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { mapRow } from '@/lib/attention/rows';
import { robustExtent } from '@/lib/figures/heatmap';
import { NO_ROWS, gridOf } from '@/lib/linalg/grid';
import { type Matrix, type Vector, blend, identity, norm, scale, transpose } from '@/lib/linalg/matrix';
import { amountsAt, pairPlane } from '@/lib/linalg/pairPlane';
import { formatFixed } from '@/lib/numbers/format';
import { roundTo } from '@/lib/plane/view';
import { HOME } from './WorkedExample';
import { threeMaps } from './definitions';
import styles from './opening.module.css';

type Space = Role | 'x';

const NAMES = { x: 'Input', ...ROLE_NAMES };
const PLURALS = { x: 'inputs', q: 'queries', k: 'keys', v: 'values' };
/** The side of a frame, in lengths of the longer token's arrow. */
const FRAME = 2.6;
const GLIDE_MS = 900;

export interface TokenPair {
  labels: readonly string[];
  rows: Record<Space, Matrix>;
}

/** Rises from 0 to 1 once, when the real arrows first arrive. */
function useArrival(hasArrived: boolean): number {
  const [fraction, setFraction] = useState(0);
  const hasEnded = useRef(false);
  useEffect(() => {
    if (hasEnded.current || !hasArrived) return undefined;
    return animate(GLIDE_MS, (t) => {
      hasEnded.current = t === 1;
      setFraction(t * t * (3 - 2 * t));
    });
  }, [hasArrived]);
  return fraction;
}

/** One of the four planes. It starts as the 2×2 example's, and its arrows glide to those of the two tokens. */
function SpacePlane({
  space,
  pair,
  arrival,
}: {
  space: Space;
  pair?: TokenPair;
  arrival: number;
}): ReactNode {
  const [state, update] = useFigure(threeMaps);
  const name = `${NAMES[space]} space`;
  const toy = space === 'x' ? identity(2) : transpose(state[`w${space}`]);
  const plane = useMemo(() => pair && pairPlane(pair.rows[space][0], pair.rows[space][1]), [pair, space]);
  if (!pair && arrival > 0) return <Plane name={name} home={HOME} />;

  const zoom = plane ? (FRAME * Math.max(...plane.arrows.map(norm))) / HOME.span : 1;
  const basis = plane
    ? blend(
        toy.map((arrow) => scale(arrow, zoom)),
        plane.arrows,
        arrival,
      )
    : toy;
  const [amounts] = blend([state.x], [state.amounts], arrival);
  const move = (point: Vector): void =>
    plane && update({ amounts: amountsAt(plane, point).map((amount) => roundTo(amount, 0.01)) });
  const arrows: ArrowSpec[] = [
    {
      to: mapRow(amounts, basis),
      tone: space,
      label: space,
      lights: space,
      faded: !plane,
      handle: plane && space === 'x' ? { name: 'Tip of x', onMove: move, magnets: plane.arrows } : undefined,
    },
    ...basis.map((to, index): ArrowSpec => ({
      to,
      tone: space,
      look: 'thin',
      faded: !plane,
      label: pair && `“${pair.labels[index]}”`,
    })),
  ];
  return (
    <Plane
      // The tokens' plane has its own units. As a new plane, it is not animated as a zoom from the example's.
      key={plane ? 'tokens' : 'example'}
      name={name}
      home={{ left: zoom * HOME.left, bottom: zoom * HOME.bottom, span: zoom * HOME.span }}
      arrows={arrows}
    >
      <MappedGrid matrix={transpose(basis)} tone={space} step={1} />
      <Shape
        points={[[amounts[0], 0], amounts, [0, amounts[1]]]}
        matrix={transpose(basis)}
        tone={space}
        dashed
      />
    </Plane>
  );
}

/** The vector's own 768 numbers, and the angle between the two tokens. */
function Numbers({ space, pair }: { space: Space; pair?: TokenPair }): ReactNode {
  const [{ amounts }] = useFigure(threeMaps);
  const rows = pair?.rows[space];
  const grid = useMemo(() => (rows ? gridOf([mapRow(amounts, rows)]) : NO_ROWS), [amounts, rows]);
  // The scale is that of the two tokens, so the colours grow and fade with x.
  const [extent, plane] = useMemo(
    () => (rows ? [robustExtent(gridOf(rows).data), pairPlane(rows[0], rows[1])] : []),
    [rows],
  );
  return (
    <>
      <Heatmap
        name={`The numbers of ${space}`}
        title={
          <strong className={`tone-${space}`}>
            {NAMES[space]} <VectorLetter of={space} />
            {space !== 'x' && (
              <>
                {' '}
                = <VectorLetter of="x" /> <WeightLetter of={space} />
              </>
            )}
          </strong>
        }
        shape={rows ? `[${grid.columns}]` : ''}
        {...{ grid, extent }}
        tone={space}
        height="18px"
      />
      <p className={styles.angle}>
        {plane && (
          <>
            Tokens are{' '}
            <Output name={`Angle between the ${PLURALS[space]}`}>{formatFixed(plane.degrees, 1)}°</Output>{' '}
            apart.
          </>
        )}
      </p>
    </>
  );
}

/** The opening figure's four planes for GPT-2. `head` gives what stands above each. */
export function PairPlanes({
  pair,
  head,
}: {
  pair?: TokenPair;
  head: (space: Space) => ReactNode;
}): ReactNode {
  const arrival = useArrival(Boolean(pair));
  const station = (space: Space): Station => ({
    head: head(space),
    body: <SpacePlane {...{ space, pair, arrival }} />,
    foot: <Numbers {...{ space, pair }} />,
  });
  return <FanOut input={station('x')} map={station} />;
}
