// An induction circuit: two causal heads on a residual stream of three planes, which hold a token's word, its position
// and a note. Tokens are rows. The numbers were chosen by hand, not trained.
import { DEGREE, heading } from '@/lib/linalg/directions';
import { type Matrix, type Vector, apply, identity, multiply, range, scale } from '@/lib/linalg/matrix';
import { rotation } from '@/lib/linalg/twoByTwo';
import { rewrite } from './convention';
import { type HeadResult, attend, softmax } from './head';
import { strongest } from './rows';

export const VOCABULARY = ['lamp', 'river', 'cloud', 'tiger'] as const;
export type Word = (typeof VOCABULARY)[number];
const START = 'Say:';

const EMBEDDINGS: Record<Word | typeof START, Vector> = {
  [START]: [0, 0],
  lamp: [1.5, 1.5],
  river: [-1.5, 1.5],
  cloud: [-1.5, -1.5],
  tiger: [1.5, -1.5],
};
export const WORD_VECTORS: Matrix = VOCABULARY.map((word) => EMBEDDINGS[word]);

/** The angle from one position to the next. */
export const STEP_DEGREES = 60;
const POSITIONS: Matrix = range(6).map((position) => scale(heading(position * STEP_DEGREES), 3));

/** The matrix that rotates a row anticlockwise. */
export function rowRotation(degrees: number): Matrix {
  return rewrite(rotation(degrees * DEGREE), 'col', 'row');
}

/** What a reader can change. Every other map is the identity, from the plane that it reads. */
export interface Circuit {
  /** Head 1's W_Q, on the position. */
  wq: Matrix;
  /** Head 1's W_V, from the word into the note. */
  wv: Matrix;
  /** Head 2's W_K, and the plane that it reads. */
  wk: Matrix;
  keysRead: 'word' | 'note';
}

export const WORKING_CIRCUIT: Circuit = {
  wq: rowRotation(-STEP_DEGREES),
  wv: identity(2),
  wk: identity(2),
  keysRead: 'note',
};

export interface CircuitRun {
  tokens: readonly string[];
  /** Head 1. Its output is the notes. */
  first: HeadResult;
  /** Head 2, for the last token's query alone: no other bears on the next word. */
  second: HeadResult;
  probabilities: Vector;
  /** The most probable word, or all that tie. */
  predicted: Word[];
}

/** Runs the start token and then these words, of which there are at most five. */
export function runCircuit(words: readonly Word[], changes: Partial<Circuit> = {}): CircuitRun {
  const { wq, wv, wk, keysRead } = { ...WORKING_CIRCUIT, ...changes };
  const tokens = [START, ...words] as const;
  const embedded = tokens.map((token) => EMBEDDINGS[token]);
  const positions = POSITIONS.slice(0, tokens.length);
  const head = (q: Matrix, k: Matrix, v: Matrix, mask: 'causal' | 'none'): HeadResult => ({
    ...{ q, k, v },
    ...attend(q, k, v, { mask }),
  });

  const first = head(multiply(positions, wq), positions, multiply(embedded, wv), 'causal');
  const keys = multiply(keysRead === 'note' ? first.output : embedded, wk);
  const second = head(embedded.slice(-1), keys, embedded, 'none');
  const probabilities = softmax(apply(WORD_VECTORS, second.output[0]));
  const predicted = strongest(probabilities).map((index) => VOCABULARY[index]);
  return { tokens, first, second, probabilities, predicted };
}

/** The word that came after the last word's earlier copy. */
export function continuationOf(words: readonly Word[]): Word {
  return words[words.indexOf(words[words.length - 1]) + 1];
}

function ordersOf(words: readonly Word[]): Word[][] {
  if (words.length === 0) return [[]];
  return words.flatMap((word, at) => ordersOf(words.toSpliced(at, 1)).map((rest) => [word, ...rest]));
}

/** The four words in every order, and then one of the first three again. */
export const SEQUENCES: readonly (readonly Word[])[] = ordersOf(VOCABULARY).flatMap((order) =>
  order.slice(0, -1).map((repeated) => [...order, repeated]),
);

/** How many of the sequences the circuit continues correctly. A tie is not correct. */
export function countContinued(changes: Partial<Circuit>): number {
  return SEQUENCES.filter((words) => {
    const { predicted } = runCircuit(words, changes);
    return predicted.length === 1 && predicted[0] === continuationOf(words);
  }).length;
}
