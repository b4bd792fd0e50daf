import { cumsum } from 'd3-array';
import type { Grid } from '@/lib/linalg/grid';

/** A dot product term by term, in double precision. The last running total is the whole. */
export function traceProducts(a: Float32Array, b: Float32Array): { products: number[]; totals: number[] } {
  const products = Array.from(a, (entry, index) => entry * b[index]);
  return { products, totals: Array.from(cumsum(products)) };
}

/** What softmax receives: the scores over √d, and −∞ wherever the key comes after the query. */
export function scaleAndMask(scores: Grid, headWidth: number): Grid {
  const { rows, columns } = scores;
  const divisor = Math.sqrt(headWidth);
  const data = new Float32Array(scores.data.length).fill(-Infinity);
  for (let row = 0; row < rows; row++) {
    for (let index = row * columns; index <= row * columns + row; index++)
      data[index] = scores.data[index] / divisor;
  }
  return { rows, columns, data };
}
