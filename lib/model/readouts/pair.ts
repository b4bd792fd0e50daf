// Two rows of a batch, and what each of the three maps makes of them.
import type { Role } from '@/lib/attention/head';
import { rowOf } from '@/lib/linalg/grid';
import { type Matrix, type Vector, subtract } from '@/lib/linalg/matrix';
import type { Biases } from '../forward/editing';
import { byRole } from '../heads';
import type { Batch } from './batch';

/** The batch may have grown shorter since the pair was chosen. Two different rows stay different if they can. */
export function pairWithin(count: number, [first, second]: Vector): [number, number] {
  const last = Math.max(0, count - 1);
  const [a, b] = [Math.min(first, last), Math.min(second, last)];
  return a === b && first !== second ? [Math.max(0, last - 1), last] : [a, b];
}

/** x, and x W for each map. The biases are taken off, since a plane through the origin needs a linear map. */
export function pairRows(batch: Batch, biases: Biases, pair: Vector): Record<Role | 'x', Matrix> {
  const rowsIn = (name: Role | 'x'): Matrix => pair.map((row) => [...rowOf(batch[name], row)]);
  return { x: rowsIn('x'), ...byRole((role) => rowsIn(role).map((row) => subtract(row, [...biases[role]]))) };
}
