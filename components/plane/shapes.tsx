// What can be drawn under a plane's arrows. Points are in the plane's own coordinates.
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useIsLit } from '@/components/ui/highlight';
import { memoByValue } from '@/components/ui/memoByValue';
import { type Tone, toneClass } from '@/components/ui/tone';
import { type Matrix, type Vector, apply, range } from '@/lib/linalg/matrix';
import { unitVector } from '@/lib/linalg/twoByTwo';
import { lineAcross, mappedGrid } from '@/lib/plane/grid';
import { pathThrough, pointList, usePlane } from './context';
import styles from './Plane.module.css';

export const UNIT_SQUARE: readonly Vector[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
export const UNIT_CIRCLE: readonly Vector[] = range(72).map((step) => unitVector((step * Math.PI) / 36));
/** A flag on a pole. It has no symmetry, so it shows every turn and flip. */
export const FLAG: readonly Vector[] = [
  [0, 0],
  [0.32, 0],
  [0.32, 0.9],
  [2, 0.9],
  [0.32, 2],
  [0, 2],
];

interface Stroke {
  tone: Tone;
  dashed?: boolean;
  lights?: string;
}

interface ShapeProps extends Stroke {
  points: readonly Vector[];
  /** Draw the points' image under this map. */
  matrix?: Matrix;
  /** `line` joins the points, `outline` closes the path, `area` fills it, `both` fills and outlines it. */
  look?: 'line' | 'outline' | 'area' | 'both';
}

export const Shape = memoByValue(function Shape({
  points,
  matrix,
  tone,
  look = 'line',
  dashed,
  lights,
}: ShapeProps): ReactNode {
  const { toPixels } = usePlane();
  const isLit = useIsLit(lights);
  const Outline = look === 'line' ? 'polyline' : 'polygon';
  return (
    <Outline
      className={clsx(
        styles.shape,
        styles[look],
        dashed && styles.dashed,
        isLit && styles.lit,
        toneClass(tone),
      )}
      points={pointList(points.map((point) => toPixels(matrix ? apply(matrix, point) : point)))}
    />
  );
});

/** An endless line through the origin. */
export function Line({ direction, ...stroke }: Stroke & { direction: Vector }): ReactNode {
  const [ends] = lineAcross(usePlane().view, [0, 0], direction);
  return ends && <Shape points={ends} {...stroke} />;
}

/** Where the original grid lands under a map. */
export const MappedGrid = memoByValue(function MappedGrid({
  matrix,
  tone,
  step,
}: {
  matrix: Matrix;
  tone: Tone;
  /** Between the original lines. By default, that of the plane's own grid. */
  step?: number;
}): ReactNode {
  const { view, gridStep, toPixels } = usePlane();
  const lines = mappedGrid(matrix, view, step ?? gridStep).map((ends) => pathThrough(ends.map(toPixels)));
  return <path className={clsx(styles.mappedGrid, toneClass(tone))} d={lines.join('')} />;
});
