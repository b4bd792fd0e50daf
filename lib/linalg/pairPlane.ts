// The plane that two long vectors span, with their true lengths and the true angle between them.
import { DEGREE, heading } from './directions';
import { type Matrix, type Vector, apply, dot, norm, scale, transpose } from './matrix';
import { inverse } from './twoByTwo';

export interface PairPlane {
  /** The two vectors in the plane's own coordinates, on either side of the diagonal. */
  arrows: Matrix;
  degrees: number;
  /** They are parallel, so they span only a line. */
  isLine: boolean;
}

/** Closer than this, the angle is float32 rounding. */
const PARALLEL_DEGREES = 0.05;

export function pairPlane(a: Vector, b: Vector): PairPlane {
  const cosine = dot(a, b) / (norm(a) * norm(b));
  const measured = Math.acos(Math.max(-1, Math.min(1, cosine))) / DEGREE;
  const isLine = !(measured > PARALLEL_DEGREES);
  const degrees = isLine ? 0 : measured;
  return {
    arrows: [scale(heading(45 - degrees / 2), norm(a)), scale(heading(45 + degrees / 2), norm(b))],
    degrees,
    isLine,
  };
}

/** How much of each arrow makes this point. On a line, the first alone makes the nearest point. */
export function amountsAt({ arrows, isLine }: PairPlane, point: Vector): Vector {
  const undoing = isLine ? undefined : inverse(transpose(arrows));
  return undoing ? apply(undoing, point) : [dot(point, arrows[0]) / dot(arrows[0], arrows[0]), 0];
}
