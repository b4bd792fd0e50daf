import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { Hairlines } from '@/components/figures/parts/Hairlines';
import { pathThrough, usePlane } from '@/components/plane/context';
import { useIsLit } from '@/components/ui/highlight';
import { memoByValue } from '@/components/ui/memoByValue';
import { markOnRuler } from '@/lib/linalg/directions';
import { type Vector, add, norm, scale } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { lineAcross } from '@/lib/plane/grid';
import styles from './rule.module.css';

/** In pixels. */
const WIDTH = 22;
const MARK_GAP = 24;
const EDGE = 22;

interface Props {
  row: Vector;
  /** Which side of the row the ruler's body lies on. */
  side: 'left' | 'right';
  lights: string;
}

/** A ruler laid along a row, with a line across the plane through each mark: the points that give that reading. */
export const Ruler = memoByValue(function Ruler({ row, side, lights }: Props): ReactNode {
  const { view, size, toPixels } = usePlane();
  const isLit = useIsLit(lights);
  const [edge] = lineAcross(view, [0, 0], row);
  if (!edge) return null;

  const across = scale([row[1], -row[0]], (side === 'right' ? 1 : -1) / norm(row));
  const aside = (point: Vector, pixels: number): Vector =>
    toPixels(add(point, scale(across, (pixels * view.span) / size)));
  const largest = 1.2 * view.span * norm(row);
  // Whole numbers only, unless the row is so short that there would be hardly any.
  const count = Math.min((2.4 * size) / MARK_GAP, Math.max(6, 2 * largest));
  const marks = ticks(-largest, largest, count).map((reading) => ({
    reading,
    point: markOnRuler(row, reading),
  }));

  return (
    <g className="tone-q">
      <Hairlines tone="q" curves={marks.flatMap(({ point }) => lineAcross(view, point, across))} />
      <path
        className={styles.ruler}
        strokeWidth={isLit ? 2.5 : 1}
        d={`${pathThrough([aside(edge[0], 0), aside(edge[1], 0), aside(edge[1], WIDTH), aside(edge[0], WIDTH)])}Z`}
      />
      <path
        className={styles.marks}
        d={marks.map(({ point }) => pathThrough([aside(point, 0), aside(point, 5)])).join('')}
      />
      {marks.map(({ reading, point }) => {
        const place = aside(point, 0.62 * WIDTH);
        return (
          place.every((pixel) => pixel > EDGE && pixel < size - EDGE) && (
            <text key={reading} className={styles.reading} x={place[0]} y={place[1]} dy="0.35em">
              {formatNumber(reading)}
            </text>
          )
        );
      })}
    </g>
  );
});
