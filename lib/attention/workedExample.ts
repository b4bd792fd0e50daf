import type { Matrix, Vector } from '@/lib/linalg/matrix';

/** The example that runs through the chapters, in the column convention: q = W_Q x. */
export const WORKED_EXAMPLE: { x: Vector; wq: Matrix; wk: Matrix; wv: Matrix } = {
  x: [1, 2],
  wq: [
    [1, 0],
    [1, 1],
  ],
  wk: [
    [2, -1],
    [0, 1],
  ],
  wv: [
    [1, 1],
    [0, 2],
  ],
};
