import { type ReactNode, memo, useMemo, useRef } from 'react';
import { pathThrough } from '@/components/plane/context';
import { useWidth } from '@/components/ui/useWidth';
import { turnOf } from '@/lib/linalg/directions';
import { type Matrix, type Vector, range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import styles from './rule.module.css';

const MARGIN = { left: 38, right: 16, top: 14, bottom: 24 };
const ANGLES = range(181).map((step) => 2 * step);
const REACHES = [45, 90, 180];

interface Props {
  matrix: Matrix;
  angle: number;
  /** Directions to ring on the curve. */
  ringed: readonly number[];
}

interface Chart {
  size: number;
  turns: Vector;
  /** The largest turn that the axis shows. */
  reach: number;
  toPixels: (degrees: number, turn: number) => Vector;
  upright: (degrees: number) => string;
}

function chartOf(matrix: Matrix, size: number): Chart {
  const turns = ANGLES.map((degrees) => turnOf(matrix, degrees));
  const reach = REACHES.find((limit) => turns.every((turn) => Math.abs(turn) < limit - 1)) ?? 180;
  const toPixels = (degrees: number, turn: number): Vector =>
    [
      MARGIN.left + (degrees / 360) * (size - MARGIN.left - MARGIN.right),
      MARGIN.top + ((reach - turn) / (2 * reach)) * (size - MARGIN.top - MARGIN.bottom),
    ].map((pixel) => +pixel.toFixed(1));
  const upright = (degrees: number): string =>
    pathThrough([toPixels(degrees, -reach), toPixels(degrees, reach)]);
  return { size, turns, reach, toPixels, upright };
}

/** The axes and the curve, which stand still while the reader turns the input. */
const Curve = memo(function Curve({ size, turns, reach, toPixels, upright }: Chart): ReactNode {
  // The pen lifts where the turn wraps round from 180° to −180°.
  const curve = turns.map(
    (turn, index) =>
      `${index === 0 || Math.abs(turn - turns[index - 1]) > 170 ? 'M' : 'L'}${toPixels(ANGLES[index], turn).join(' ')}`,
  );
  const level = (turn: number): string => pathThrough([toPixels(0, turn), toPixels(360, turn)]);
  return (
    <>
      <path
        className={styles.floor}
        d={[...[-reach, reach].map(level), ...[0, 90, 180, 270, 360].map(upright)].join('')}
      />
      <path className={styles.axis} d={level(0)} />
      {[-reach, 0, reach].map((turn) => (
        <text
          key={turn}
          className={styles.number}
          x={MARGIN.left - 4}
          y={toPixels(0, turn)[1]}
          dy="0.35em"
          textAnchor="end"
        >
          {formatNumber(turn)}°
        </text>
      ))}
      {[0, 180, 360].map((degrees) => (
        <text
          key={degrees}
          className={styles.number}
          x={toPixels(degrees, 0)[0]}
          y={size - 8}
          textAnchor="middle"
        >
          {degrees}°
        </text>
      ))}
      <path className={styles.curve} d={curve.join('')} />
    </>
  );
});

/** How far each direction is rotated, as a curve. */
export function TurnChart({ matrix, angle, ringed }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const size = useWidth(box, 280);
  const chart = useMemo(() => chartOf(matrix, size), [matrix, size]);
  const onCurve = (degrees: number): { cx: number; cy: number } => {
    const [cx, cy] = chart.toPixels(degrees, turnOf(matrix, degrees));
    return { cx, cy };
  };

  return (
    <div ref={box} className={styles.frame}>
      <svg
        role="img"
        aria-label="A curve of how far each direction is rotated"
        viewBox={`0 0 ${size} ${size}`}
      >
        <Curve {...chart} />
        {ringed.map((degrees, index) => (
          <circle key={index} className={styles.ring} r={6} {...onCurve(degrees)} />
        ))}
        <path className={styles.drop} d={chart.upright(angle)} />
        <circle fill="currentColor" r={4.5} {...onCurve(angle)} />
      </svg>
    </div>
  );
}
