// One row of attention at a time.
import { type Matrix, type Vector, isClose, range } from '@/lib/linalg/matrix';
import { type Attention, attend, project } from './head';

/** x W, for a single row x. */
export function mapRow(row: Vector, weights: Matrix): Vector {
  return project([row], weights)[0];
}

/** What one query makes of these keys and values. */
export function attendOnce(query: Vector, k: Matrix, v: Matrix): Record<keyof Attention, Vector> {
  const { scores, logits, weights, output } = attend([query], k, v);
  return { scores: scores[0], logits: logits[0], weights: weights[0], output: output[0] };
}

/** The places of a row's largest entry: more than one where there is a tie. */
export function strongest(row: Vector): number[] {
  const largest = Math.max(...row);
  return range(row.length).filter((index) => Number.isFinite(row[index]) && isClose(row[index], largest));
}
