import { type ReactNode, useMemo } from 'react';
import { Chart, Curve } from '@/components/plane/Chart';
import { turnOf } from '@/lib/linalg/directions';
import { type Matrix, type Vector, range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import styles from './rule.module.css';

const ANGLES = range(181).map((step) => 2 * step);
const REACHES = [45, 90, 180];

interface Props {
  matrix: Matrix;
  angle: number;
  /** Directions to ring on the curve. */
  ringed: readonly number[];
}

const format = (degrees: number): string => `${formatNumber(degrees)}°`;

/** Each direction with its rotation. A new piece starts where the rotation wraps round from 180° to −180°. */
function piecesOf(matrix: Matrix): Vector[][] {
  const pieces: Vector[][] = [];
  let last = Infinity;
  for (const degrees of ANGLES) {
    const turn = turnOf(matrix, degrees);
    if (Math.abs(turn - last) > 170) pieces.push([]);
    pieces[pieces.length - 1].push([degrees, turn]);
    last = turn;
  }
  return pieces;
}

/** The largest rotation that the axis shows. */
function reachOf(pieces: Vector[][]): number {
  const largest = Math.max(...pieces.flat().map(([, turn]) => Math.abs(turn)));
  return REACHES.find((limit) => largest < limit - 1) ?? 180;
}

/** How far each direction is rotated, as a curve. */
export function TurnChart({ matrix, angle, ringed }: Props): ReactNode {
  const pieces = useMemo(() => piecesOf(matrix), [matrix]);
  const reach = useMemo(() => reachOf(pieces), [pieces]);
  return (
    <div className={styles.turns}>
      <Chart
        name="A curve of how far each direction is rotated"
        x={{ range: [0, 360], ticks: [0, 180, 360], format }}
        y={{ range: [-reach, reach], ticks: [-reach, 0, reach], format }}
        height={(width) => width}
      >
        {(toPixels) => (
          <>
            {pieces.map((piece, index) => (
              <Curve key={index} tone="accent" points={piece.map(([x, y]) => toPixels(x, y))} />
            ))}
            {ringed.map((degrees, index) => {
              const [cx, cy] = toPixels(degrees, turnOf(matrix, degrees));
              return <circle key={index} className={styles.ring} r={6} {...{ cx, cy }} />;
            })}
            <Curve
              tone="x"
              look="guide"
              points={[toPixels(angle, -reach), toPixels(angle, reach)]}
              marked={toPixels(angle, turnOf(matrix, angle))}
            />
          </>
        )}
      </Chart>
    </div>
  );
}
