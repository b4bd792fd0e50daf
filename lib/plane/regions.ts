import { type Matrix, type Vector, add, dot, scale, subtract } from '@/lib/linalg/matrix';
import type { View } from './view';

/** The part of a convex polygon where `height` is not negative. */
function clip(polygon: readonly Vector[], height: (point: Vector) => number): Vector[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [start, end] = [height(from), height(to)];
    const crossing = start * end < 0 ? [add(from, scale(subtract(to, from), start / (start - end)))] : [];
    return start >= 0 ? [from, ...crossing] : crossing;
  });
}

/** For each row, the corners of the part of the view where `row · point` is highest. The first wins a tie. */
export function winningRegions(rows: Matrix, { left, bottom, span }: View): Vector[][] {
  const frame: Vector[] = [
    [left, bottom],
    [left + span, bottom],
    [left + span, bottom + span],
    [left, bottom + span],
  ];
  return rows.map((row, at) =>
    rows.reduce((region: Vector[], rival, other) => {
      const slope = subtract(row, rival);
      const isTwin = slope.every((entry) => entry === 0);
      return isTwin && other < at ? [] : clip(region, (point) => dot(slope, point));
    }, frame),
  );
}
