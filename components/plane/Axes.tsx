import { range } from 'd3-array';
import { type ReactNode, memo } from 'react';
import { formatEditable } from '@/lib/numbers/format';
import { pathThrough, usePlane } from './context';
import styles from './Plane.module.css';

function multiples(step: number, from: number, span: number): number[] {
  return range(Math.ceil(from / step), Math.floor((from + span) / step) + 1).map((count) => count * step);
}

/** The original grid and the axes, with their numbers at the frame's edge, where no arrow starts. */
export const Axes = memo(function Axes(): ReactNode {
  const { view, size, gridStep, toPixels } = usePlane();
  const [originX, originY] = toPixels([0, 0]);
  const xs = multiples(gridStep, view.left, view.span).map((value) => ({
    value,
    at: toPixels([value, 0])[0],
  }));
  const ys = multiples(gridStep, view.bottom, view.span).map((value) => ({
    value,
    at: toPixels([0, value])[1],
  }));
  const upright = (x: number, top = 0, bottom = size): string =>
    pathThrough([
      [x, top],
      [x, bottom],
    ]);
  const level = (y: number, left = 0, right = size): string =>
    pathThrough([
      [left, y],
      [right, y],
    ]);

  const room = 14 + 6 * Math.max(...xs.map(({ value }) => formatEditable(value).length));
  const every = Math.ceil(room / ((gridStep / view.span) * size));
  const isNumbered = (value: number): boolean => Math.round(value / gridStep) % every === 0;

  return (
    <>
      <path
        className={styles.grid}
        d={[...xs.map(({ at }) => upright(at)), ...ys.map(({ at }) => level(at))].join('')}
      />
      <path
        className={styles.axes}
        d={[
          upright(originX),
          level(originY),
          ...xs.map(({ at }) => upright(at, originY - 3, originY + 3)),
          ...ys.map(({ at }) => level(at, originX - 3, originX + 3)),
        ].join('')}
      />
      <g className={styles.numbers}>
        {xs
          .filter(({ value, at }) => isNumbered(value) && at > room && at < size - room / 2 + 4)
          .map(({ value, at }) => (
            <text key={`x${value}`} x={at.toFixed(1)} y={size - 4} textAnchor="middle">
              {formatEditable(value)}
            </text>
          ))}
        {ys
          .filter(({ value, at }) => isNumbered(value) && at > 8 && at < size - 20)
          .map(({ value, at }) => (
            <text key={`y${value}`} x={4} y={(at + 3.5).toFixed(1)}>
              {formatEditable(value)}
            </text>
          ))}
      </g>
    </>
  );
});
