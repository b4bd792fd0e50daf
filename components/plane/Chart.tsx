import { type ReactNode, useRef } from 'react';
import { type Tone, toneClass } from '@/components/ui/tone';
import { useWidth } from '@/components/ui/useWidth';
import type { Vector } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import styles from './Chart.module.css';
import { pointList } from './context';

interface ChartAxis {
  range: readonly [low: number, high: number];
  ticks: Vector;
  title?: string;
  format?: (tick: number) => string;
  /** 0.5 spaces the axis by the square root, which gives small values more room. */
  exponent?: number;
}

interface Props {
  name: string;
  x: ChartAxis;
  y: ChartAxis;
  /** In pixels, or as a function of the width. */
  height?: number | ((width: number) => number);
  children: (toPixels: (x: number, y: number) => Vector) => ReactNode;
}

function place(
  value: number,
  { range: [low, high], exponent = 1 }: ChartAxis,
  from: number,
  to: number,
): number {
  return Math.round(10 * (from + ((value - low) / (high - low)) ** exponent * (to - from))) / 10;
}

const labelOf = ({ format = formatNumber }: ChartAxis, tick: number): string => format(tick);

/** Two axes with scales of their own. Its children draw the data. */
export function Chart({ name, x, y, height: wanted = 200, children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box, 600);
  const height = typeof wanted === 'number' ? wanted : wanted(width);
  const left = 14 + 7 * Math.max(3, ...y.ticks.map((tick) => labelOf(y, tick).length));
  const [right, top, bottom] = [width - 19, y.title ? 26 : 14, height - (x.title ? 36 : 22)];
  const across = (value: number): number => place(value, x, left, right);
  const up = (value: number): number => place(value, y, bottom, top);
  return (
    <div ref={box}>
      <svg
        role="img"
        aria-label={name}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        className={styles.chart}
      >
        <text y={12}>{y.title}</text>
        {y.ticks.map((tick) => (
          <g key={tick}>
            <path stroke={tick === 0 ? 'var(--edge)' : 'var(--grid)'} d={`M${left} ${up(tick)}H${right}`} />
            <text x={left - 8} y={up(tick) + 4} textAnchor="end">
              {labelOf(y, tick)}
            </text>
          </g>
        ))}
        <g textAnchor="middle">
          {x.ticks.map((tick) => (
            <text key={tick} x={across(tick)} y={bottom + 16}>
              {labelOf(x, tick)}
            </text>
          ))}
          <text x={(left + right) / 2} y={height - 3}>
            {x.title}
          </text>
        </g>
        {children((...point) => [across(point[0]), up(point[1])])}
      </svg>
    </div>
  );
}

interface CurveProps {
  /** In pixels. */
  points: readonly Vector[];
  tone: Tone;
  /** `guide` is a faint line to compare with. */
  look?: 'line' | 'dots' | 'dashed' | 'guide';
  /** A point to draw larger. */
  marked?: Vector;
}

export function Curve({ points, tone, look = 'line', marked }: CurveProps): ReactNode {
  return (
    <g className={toneClass(tone)} fill="currentColor">
      <polyline className={styles.curve} data-look={look} points={pointList(points)} />
      {look === 'dots' && points.map(([x, y], at) => <circle key={at} cx={x} cy={y} r={2.5} />)}
      {marked && <circle cx={marked[0]} cy={marked[1]} r={5} />}
    </g>
  );
}
