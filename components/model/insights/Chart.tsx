import { ticks } from 'd3-array';
import { type ReactNode, useRef } from 'react';
import { useWidth } from '@/components/ui/useWidth';
import { formatNumber } from '@/lib/numbers/format';
import styles from './insights.module.css';

type Range = readonly [low: number, high: number];
type ToPixels = (x: number, y: number) => [number, number];

interface Props {
  name: string;
  xRange: Range;
  yRange: Range;
  xTicks: readonly number[];
  xTitle: string;
  yTitle: string;
  height?: number;
  /** About how many intervals the y axis has. */
  yTickCount?: number;
  children: (toPixels: ToPixels) => ReactNode;
}

const MARGIN = { left: 32, right: 8, top: 28, bottom: 36 };

export function Chart({
  name,
  xRange,
  yRange,
  xTicks,
  xTitle,
  yTitle,
  height = 200,
  yTickCount = 4,
  children,
}: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box, 600);
  const place = (value: number, [low, high]: Range, from: number, to: number): number =>
    Math.round(10 * (from + ((value - low) / (high - low)) * (to - from))) / 10;
  const across = (x: number): number => place(x, xRange, MARGIN.left, width - MARGIN.right);
  const up = (y: number): number => place(y, yRange, height - MARGIN.bottom, MARGIN.top);
  return (
    <div ref={box}>
      <svg
        role="img"
        aria-label={name}
        viewBox={`0 0 ${width} ${height}`}
        height={height}
        className={styles.chart}
      >
        <text y={12}>{yTitle}</text>
        {ticks(...yRange, yTickCount).map((y) => (
          <g key={y}>
            <path className={styles.gridLine} d={`M${MARGIN.left} ${up(y)}H${width - MARGIN.right}`} />
            <text x={MARGIN.left - 6} y={up(y) + 4} textAnchor="end">
              {formatNumber(y)}
            </text>
          </g>
        ))}
        <g textAnchor="middle">
          {xTicks.map((x) => (
            <text key={x} x={across(x)} y={height - 20}>
              {x}
            </text>
          ))}
          <text x={(width + MARGIN.left) / 2} y={height - 3}>
            {xTitle}
          </text>
        </g>
        {children((x, y) => [across(x), up(y)])}
      </svg>
    </div>
  );
}
