// The made-up sentence of the chapter on multi-head attention. Vectors are rows.
import { type Matrix, type Vector, add } from '@/lib/linalg/matrix';
import { sinusoid } from './block';
import { attend, project } from './head';
import { attendOnce } from './rows';

export const VECTORS = { dogs: [2, 0], chase: [-1, -1], cats: [0, 2] };
export type Word = keyof typeof VECTORS;

export const ORDERS = {
  dogs: ['dogs', 'chase', 'cats'],
  cats: ['cats', 'chase', 'dogs'],
} as const satisfies Record<string, readonly Word[]>;

/** For each head, the key at each position. They say where a token stands, and its value says which word it is. */
export const KEYS: readonly Matrix[] = [
  [
    [-2, 1],
    [0, -2],
    [2, 1],
  ],
  [
    [-1, -2],
    [2, 0],
    [-1, 2],
  ],
];

/** What each head finds, given one query for each. */
export function runHeads(queries: Matrix, words: readonly Word[]): ReturnType<typeof attendOnce>[] {
  const values = words.map((word) => VECTORS[word]);
  return queries.map((query, head) => attendOnce(query, KEYS[head], values));
}

const SELF_WQ = [
  [0.5, 1],
  [-1, 0.5],
];

/** Each word's output from unmasked self-attention, in a head whose W_K and W_V are the identity. */
export function selfAttention(words: readonly Word[], hasPositions: boolean): Record<Word, Vector> {
  const x = words.map((word, position) =>
    hasPositions ? add(VECTORS[word], sinusoid(position, 2)) : VECTORS[word],
  );
  const { output } = attend(project(x, SELF_WQ), x, x);
  return Object.fromEntries(words.map((word, position) => [word, output[position]])) as Record<Word, Vector>;
}

export const MLP_WEIGHTS = {
  first: [
    [1, 0, -1, 1],
    [0, 1, -1, -1],
  ],
  second: [
    [1, 1],
    [-1, 0.5],
    [0.5, -1],
    [0, -0.5],
  ],
};

/** A layer whose result is about a quarter as long as its input. */
export const WEAK_LAYER = [
  [-0.05, 0.25],
  [-0.25, -0.05],
];
