// The parts of a transformer block that stand around attention, at the size of a figure. Vectors are rows.
import { split } from '@/lib/linalg/concatenate';
import { type Matrix, type Vector, add, norm, range, relu, scale, sum } from '@/lib/linalg/matrix';
import { mapRow } from './rows';

export function meanOf(row: Vector): number {
  return sum(row) / row.length;
}

function centred(row: Vector): Vector {
  const mean = meanOf(row);
  return row.map((entry) => entry - mean);
}

export function standardDeviation(row: Vector): number {
  return norm(centred(row)) / Math.sqrt(row.length);
}

/** Layer norm before its learned scale and shift: mean 0, variance 1. `epsilon` is added to the variance. */
export function standardise(row: Vector, epsilon = 0): Vector {
  return scale(centred(row), 1 / Math.sqrt(standardDeviation(row) ** 2 + epsilon));
}

export function mlp(x: Vector, first: Matrix, second: Matrix): Record<'hidden' | 'output', Vector> {
  const hidden = relu(mapRow(x, first));
  return { hidden, output: mapRow(hidden, second) };
}

/** The input, and then the vector after each of `depth` equal layers. */
export function throughLayers(x: Vector, layer: Matrix, depth: number, isResidual: boolean): Matrix {
  const path = [x];
  for (const step of range(depth)) {
    const result = mapRow(path[step], layer);
    path.push(isResidual ? add(path[step], result) : result);
  }
  return path;
}

/** The positional encoding of Vaswani et al. (2017), section 3.5. */
export function sinusoid(position: number, dimension: number): Vector {
  return range(dimension / 2).flatMap((pair) => {
    const angle = position / 10000 ** ((2 * pair) / dimension);
    return [Math.sin(angle), Math.cos(angle)];
  });
}

/** [T, d] as [h, T, d / h]. Without the transpose, the entries are only dealt out in reading order. */
export function splitHeads(rows: Matrix, heads: number, isTransposed: boolean): Matrix[] {
  if (isTransposed) return split(rows, heads);
  const pieces = rows.flatMap((row) => split([row], heads).flat());
  return range(heads).map((head) => pieces.slice(head * rows.length, (head + 1) * rows.length));
}

export interface RunningSoftmax {
  largest: number;
  total: number;
  weightedSum: Vector;
}

/** The online softmax of Milakov and Gimelshein (2018), as FlashAttention uses it: no score is kept after its step. */
export function runningSoftmax(scores: Vector, values: Matrix): RunningSoftmax {
  return scores.reduce<RunningSoftmax>(
    (before, score, key) => {
      const largest = Math.max(before.largest, score);
      const [kept, added] = [Math.exp(before.largest - largest), Math.exp(score - largest)];
      return {
        largest,
        total: kept * before.total + added,
        weightedSum: add(scale(before.weightedSum, kept), scale(values[key], added)),
      };
    },
    { largest: -Infinity, total: 0, weightedSum: values[0].map(() => 0) },
  );
}
