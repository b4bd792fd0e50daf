import { type Matrix, type Vector, add, column, dot, norm, range, scale } from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import type { View } from './view';

export type Ends = readonly [Vector, Vector];

const MOST_LINES = 60;

function centreOf({ left, bottom, span }: View): Vector {
  return [left + span / 2, bottom + span / 2];
}

/** Enough of an endless line to cross the view. A line without a direction has no ends. */
export function lineAcross(view: View, through: Vector, direction: Vector): Ends[] {
  if (norm(direction) === 0) return [];
  const along = scale(direction, 1 / norm(direction));
  const across = [-along[1], along[0]];
  const middle = add(scale(across, dot(through, across)), scale(along, dot(centreOf(view), along)));
  return [[add(middle, scale(along, -view.span)), add(middle, scale(along, view.span))]];
}

/** Where a grid with lines `step` apart lands under a map. Lines too dense to tell apart are thinned. */
export function mappedGrid(matrix: Matrix, view: View, step: number): Ends[] {
  const area = Math.abs(determinant(matrix));
  return [column(matrix, 0), column(matrix, 1)].flatMap((direction) => {
    const length = norm(direction);
    const exactGap = (step * area) / length;
    if (!(exactGap > view.span * 1e-9)) return lineAcross(view, [0, 0], direction);

    const reach = view.span * Math.SQRT1_2;
    const gap = exactGap * 2 ** Math.max(0, Math.ceil(Math.log2((2 * reach) / exactGap / MOST_LINES)));
    const across = scale([-direction[1], direction[0]], 1 / length);
    const middle = dot(centreOf(view), across);
    const first = Math.ceil((middle - reach) / gap);
    const count = Math.floor((middle + reach) / gap) - first + 1;
    return range(count).flatMap((index) => lineAcross(view, scale(across, (first + index) * gap), direction));
  });
}
