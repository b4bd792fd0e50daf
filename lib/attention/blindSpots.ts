// Three ways to change a matrix of a made-up head that the steps round it never notice. Tokens are rows.
import type { Matrix, Vector } from '@/lib/linalg/matrix';
import { standardise } from './block';
import { project } from './head';
import { attendOnce, mapRow } from './rows';
import { CAT, IT, TOY, TOY_RESULT } from './toyHead';

interface BlindSpot {
  matrix: Matrix;
  /** What the matrix seems to do, judged by itself. */
  alone: Vector;
  /** What comes of it in its place. */
  inPlace: Vector;
}

/** The toy hidden states with a third feature, which is the same for every token. */
const X = TOY.x.map((row) => [...row, 1]);

function addToColumn(matrix: Matrix, column: number, amount: number): Matrix {
  return matrix.map((row) => row.map((entry, index) => (index === column ? entry + amount : entry)));
}

/** W_K's last row reads the shared feature, so it moves every key alike: the scores change, the weights do not. */
export function hiddenBySoftmax(amount: number): BlindSpot {
  const matrix = [...TOY.wk, [amount, amount]];
  const { scores, weights } = attendOnce(TOY_RESULT.q[IT], project(X, matrix), TOY_RESULT.v);
  return { matrix, alone: scores, inPlace: weights };
}

/** A standardised row adds up to 0, so the same amount added all down a column of W_Q cancels. */
export function hiddenByLayerNorm(amount: number): BlindSpot {
  const matrix = addToColumn([...TOY.wq, [1, 1]], 0, amount);
  return { matrix, alone: mapRow(X[IT], matrix), inPlace: mapRow(standardise(X[IT]), matrix) };
}

export const ONE_ROW_OUTPUT: Matrix = [TOY.wo[0], [0, 0]];

/** This W_O ignores a value's second number, and so the whole of W_V's second column. */
export function hiddenByOutputMap(amount: number): BlindSpot {
  const matrix = addToColumn([...TOY.wv, [0, 0]], 1, amount);
  const value = mapRow(X[CAT], matrix);
  return { matrix, alone: value, inPlace: mapRow(value, ONE_ROW_OUTPUT) };
}
