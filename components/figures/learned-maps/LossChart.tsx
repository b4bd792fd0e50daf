import clsx from 'clsx';
import { type ReactNode, useRef } from 'react';
import { pathThrough } from '@/components/plane/context';
import { useWidth } from '@/components/ui/useWidth';
import type { Matrix, Vector } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import styles from './figures.module.css';

const MARGIN = { left: 30, right: 14, top: 22, bottom: 20 };
/** Most of the learning is in the first steps, so the axis, like the slider, goes by the square root of the step. */
const STEP_TICKS = [0, 5, 20, 50, 100];

interface Props {
  /** The loss of each run, at each step so far. The second run is dashed. */
  losses: Matrix;
  /** The length of a whole run. */
  steps: number;
}

export function LossChart({ losses, steps }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box, 360);
  const height = width < 480 ? 92 : 132;
  const top = 2 * Math.max(1, Math.ceil(Math.max(...losses.flat()) / 2));
  const place = (at: number, loss: number): Vector => [
    Math.round(10 * (MARGIN.left + (width - MARGIN.left - MARGIN.right) * Math.sqrt(at / steps))) / 10,
    Math.round(10 * (height - MARGIN.bottom - ((height - MARGIN.top - MARGIN.bottom) * loss) / top)) / 10,
  ];
  return (
    <div ref={box} className={styles.chartBox}>
      <svg
        role="img"
        aria-label={`The loss, up to step ${losses[0].length - 1}`}
        className={styles.chart}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
      >
        <text x={0} y={9}>
          Loss (the early steps are drawn wider)
        </text>
        {[0, top / 2, top].map((loss) => (
          <g key={loss}>
            <path className={styles.rule} d={pathThrough([place(0, loss), place(steps, loss)])} />
            <text x={MARGIN.left - 6} y={place(0, loss)[1] + 4} textAnchor="end">
              {formatNumber(loss)}
            </text>
          </g>
        ))}
        {[...STEP_TICKS, steps].map((at) => (
          <text key={at} x={place(at, 0)[0]} y={height - 4} textAnchor="middle">
            {at === 0 ? 'step 0' : at}
          </text>
        ))}
        {losses.map((run, index) => {
          const points = run.map((loss, at) => place(at, loss));
          const [x, y] = points[points.length - 1];
          return (
            <g key={index} className={index === 0 ? 'tone-accent' : 'tone-x'}>
              <path className={clsx(styles.curve, index > 0 && styles.dashed)} d={pathThrough(points)} />
              <circle cx={x} cy={y} r={4} fill="currentColor" />
            </g>
          );
        })}
      </svg>
    </div>
  );
}
