// The made-up head of chapters 5 and 8, on four words of "The cat slept because it was tired". Tokens are rows.
import type { Matrix } from '@/lib/linalg/matrix';
import { runHead } from './head';

export const WORDS = ['cat', 'slept', 'it', 'tired'] as const;
export const CAT = WORDS.indexOf('cat');
export const IT = WORDS.indexOf('it');

export const TOY: Record<'x' | 'wq' | 'wk' | 'wv' | 'wo', Matrix> = {
  x: [
    [2, 0],
    [-1, -2],
    [0, 2],
    [-2, 1],
  ],
  wq: [
    [0.5, -0.5],
    [0.5, 0.5],
  ],
  wk: [
    [1, 0.5],
    [-0.5, 1],
  ],
  wv: [
    [-1, 1],
    [1, 0.5],
  ],
  wo: [
    [-0.5, 0.5],
    [0.5, 0],
  ],
};

export const TOY_RESULT = runHead(TOY);

/** Rotated by this angle, the query of “it” gives equal scores to its two best keys. */
export const TIE_DEGREES = 26.6;
