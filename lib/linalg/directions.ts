// Directions in the plane, in degrees anticlockwise from the first axis.
import { type Matrix, type Vector, apply, dot, norm, scale } from './matrix';
import { unitVector } from './twoByTwo';

export const DEGREE = Math.PI / 180;

export function heading(degrees: number): Vector {
  return unitVector(degrees * DEGREE);
}

/** From 0 up to 360. */
export function degreesOf([x, y]: Vector): number {
  return (Math.atan2(y, x) / DEGREE + 360) % 360;
}

/** How far a map turns a direction, from −180 to 180 degrees. A direction that is sent to zero is not turned. */
export function turnOf(matrix: Matrix, degrees: number): number {
  const from = heading(degrees);
  const to = apply(matrix, from);
  if (norm(to) <= 1e-12 * norm(matrix.flat())) return 0;
  const turn = Math.atan2(from[0] * to[1] - from[1] * to[0], dot(from, to)) / DEGREE;
  // Half a turn either way is the same, and rounding should not choose between them.
  return turn < -180 + 1e-9 ? 180 : turn;
}

/** The point, on the line along `row`, whose dot product with `row` is `reading`. A zero row has no line. */
export function markOnRuler(row: Vector, reading: number): Vector {
  const squared = dot(row, row);
  return squared === 0 ? row : scale(row, reading / squared);
}
