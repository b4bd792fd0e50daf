// Three dimensions: what a 3 → 2 map loses, and how to draw that on a page.
import { DEGREE } from './directions';
import { type Matrix, type Vector, identity, norm, scale } from './matrix';

function cross([a, b, c]: Vector, [d, e, f]: Vector): Vector {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

function longest(vectors: Matrix): Vector {
  return vectors.reduce((best, vector) => (norm(vector) > norm(best) ? vector : best));
}

/** Scaled so that its largest entry has size 1, which keeps friendly numbers friendly. */
function tidy(vector: Vector): Vector {
  return scale(vector, 1 / Math.max(...vector.map(Math.abs)));
}

export interface Loss {
  rank: 0 | 1 | 2;
  /** A direction that the map sends to zero: the only one at rank 2, one of many below that. */
  direction: Vector;
}

/** What a matrix of two rows and three columns loses. */
export function lossOf(matrix: Matrix): Loss {
  const [first, second] = matrix;
  const across = cross(first, second);
  if (norm(across) > 1e-12 * norm(first) * norm(second)) return { rank: 2, direction: tidy(across) };
  const row = longest(matrix);
  if (norm(row) === 0) return { rank: 0, direction: [0, 0, 1] };
  return { rank: 1, direction: tidy(longest(identity(3).map((axis) => cross(row, axis)))) };
}

/** Where the eye is, in degrees: round the upright third axis, and above the floor. */
export interface Viewpoint {
  turn: number;
  tilt: number;
}

/** The 3 → 2 map from space to the page. The direction that it loses is the line of sight. */
export function camera({ turn, tilt }: Viewpoint): Matrix {
  const [cos, sin] = [Math.cos(turn * DEGREE), Math.sin(turn * DEGREE)];
  const rise = Math.sin(tilt * DEGREE);
  return [
    [-sin, cos, 0],
    [-rise * cos, -rise * sin, Math.cos(tilt * DEGREE)],
  ];
}

/** The viewpoint, from above the floor, that sees a direction end on. */
export function viewpointAlong(direction: Vector): Viewpoint {
  const [x, y, z] = scale(direction, direction[2] < 0 ? -1 : 1);
  return { turn: Math.atan2(y, x) / DEGREE, tilt: Math.atan2(z, Math.hypot(x, y)) / DEGREE };
}
