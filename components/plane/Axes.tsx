import { range } from 'd3-array';
import { type ReactNode, memo, use } from 'react';
import { LeastType } from '@/components/ui/leastType';
import { formatEditable } from '@/lib/numbers/format';
import { type PlaneFrame, pathThrough, usePlane } from './context';
import styles from './Plane.module.css';

interface Tick {
  value: number;
  /** In pixels, along its axis. */
  at: number;
}

function ticksOf({ view, gridStep, toPixels }: PlaneFrame): Tick[][] {
  return [view.left, view.bottom].map((start, axis) =>
    range(Math.ceil(start / gridStep), Math.floor((start + view.span) / gridStep) + 1)
      .map((count) => count * gridStep)
      .map((value) => ({ value, at: toPixels([value, value])[axis] })),
  );
}

/** The original grid, and the axes with their ticks. */
export const Axes = memo(function Axes(): ReactNode {
  const frame = usePlane();
  const [xs, ys] = ticksOf(frame);
  const [originX, originY] = frame.toPixels([0, 0]);
  const upright = (x: number, top = 0, bottom = frame.size): string =>
    pathThrough([
      [x, top],
      [x, bottom],
    ]);
  const level = (y: number, left = 0, right = frame.size): string =>
    pathThrough([
      [left, y],
      [right, y],
    ]);
  const grid = [...xs.map(({ at }) => upright(at)), ...ys.map(({ at }) => level(at))];
  const ticks = [
    ...xs.map(({ at }) => upright(at, originY - 3, originY + 3)),
    ...ys.map(({ at }) => level(at, originX - 3, originX + 3)),
  ];
  return (
    <>
      <path className={styles.grid} d={grid.join('')} />
      <path className={styles.axes} d={[upright(originX), level(originY), ...ticks].join('')} />
    </>
  );
});

/** The size of the ticks' numbers, in the SVG's own pixels. */
export function useNumberSize(): number {
  return Math.max(10, use(LeastType));
}

/** The ticks' numbers run along the frame's edge, where no arrow starts. */
export const AxisNumbers = memo(function AxisNumbers(): ReactNode {
  const frame = usePlane();
  const { view, size, gridStep } = frame;
  const [xs, ys] = ticksOf(frame);
  const fontSize = useNumberSize();
  const room = 14 + 0.6 * fontSize * Math.max(...xs.map(({ value }) => formatEditable(value).length));
  const every = Math.ceil(room / ((gridStep / view.span) * size));
  const numbered = (ticks: Tick[], from: number, to: number): Tick[] =>
    ticks.filter(({ value, at }) => Math.round(value / gridStep) % every === 0 && at > from && at < to);
  return (
    <g className={styles.numbers} fontSize={fontSize}>
      {numbered(xs, room, size - room / 2 + 4).map(({ value, at }) => (
        <text key={`x${value}`} x={at.toFixed(1)} y={size - 4} textAnchor="middle">
          {formatEditable(value)}
        </text>
      ))}
      {numbered(ys, 0.8 * fontSize, size - 2 * fontSize).map(({ value, at }) => (
        <text key={`y${value}`} x={3} y={(at + 0.35 * fontSize).toFixed(1)}>
          {formatEditable(value)}
        </text>
      ))}
    </g>
  );
});
