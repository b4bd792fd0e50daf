// A whole language model of width 2: one head, no positions. Vectors are columns, so q = W_Q x.
// The numbers were chosen for easy arithmetic, not trained.
import { type Matrix, type Vector, add, apply } from '@/lib/linalg/matrix';
import { type Role, softmax } from './head';
import { attendOnce } from './rows';

export const EMBEDDINGS = {
  cat: [1, 3],
  dog: [3, 1],
  cow: [3, -1],
  duck: [1, -3],
  says: [-1, -1],
  pond: [-1, -3],
  barn: [-1, 3],
  the: [-3, 1],
  by: [-3, -1],
  old: [-1, 1],
  small: [-2, 2],
} satisfies Record<string, Vector>;
export type Word = keyof typeof EMBEDDINGS;

/** The words that the reader may change. A sentence starts with the first of each. */
export const CHOICES = {
  adjective: ['old', 'small'],
  animal: ['cow', 'cat', 'dog', 'duck'],
  place: ['pond', 'barn'],
} as const;
export type Sentence = { [Slot in keyof typeof CHOICES]: (typeof CHOICES)[Slot][number] };
export const FIRST_SENTENCE: Sentence = { adjective: 'old', animal: 'cow', place: 'pond' };
export const SENTENCES: readonly Sentence[] = CHOICES.adjective.flatMap((adjective) =>
  CHOICES.animal.flatMap((animal) => CHOICES.place.map((place) => ({ adjective, animal, place }))),
);

export type Maps = Record<`w${Role}`, Matrix>;
export const MAPS: Maps = {
  wq: [
    [-1, 1],
    [-1, -1],
  ],
  wk: [
    [0, -1],
    [1, 0],
  ],
  wv: [
    [1, -1],
    [1, 1],
  ],
};

export const ENDINGS = ['meow', 'woof', 'moo', 'quack', 'nothing'] as const;
export type Ending = (typeof ENDINGS)[number];
/** The right ending for each animal. */
export const SOUNDS: Record<Sentence['animal'], Ending> = {
  cat: 'meow',
  dog: 'woof',
  cow: 'moo',
  duck: 'quack',
};
/** U, the last map: a row for each ending. */
export const UNEMBEDDING: Matrix = [
  [-2, 2],
  [1, 3],
  [3, 1],
  [2, -2],
  [-2, -2],
];

export interface Guess {
  /** One for each ending. */
  scores: Vector;
  probabilities: Vector;
  ending: Ending;
  /** The chance of `ending`. */
  probability: number;
}

/** The next word, from the last token's final vector. Of endings that tie, the first is taken. */
export function guessFrom(hidden: Vector, unembedding: Matrix = UNEMBEDDING): Guess {
  const scores = apply(unembedding, hidden);
  const probabilities = softmax(scores);
  const best = scores.indexOf(Math.max(...scores));
  return { scores, probabilities, ending: ENDINGS[best], probability: probabilities[best] };
}

export interface Run extends Guess {
  sentence: Sentence;
  maps: Maps;
  words: readonly Word[];
  /** Of “says”. Only the last token's query bears on the next word, and no later token is there to mask. */
  query: Vector;
  keys: Matrix;
  values: Matrix;
  weights: Vector;
  weightedSum: Vector;
  /** The vector of “says”, plus the mix. */
  hidden: Vector;
}

export function runModel({ adjective, animal, place }: Sentence, { wq, wk, wv }: Maps = MAPS): Run {
  const words: Word[] = ['the', adjective, animal, 'by', 'the', place, 'says'];
  const query = apply(wq, EMBEDDINGS.says);
  const keys = words.map((word) => apply(wk, EMBEDDINGS[word]));
  const values = words.map((word) => apply(wv, EMBEDDINGS[word]));
  const { weights, output: weightedSum } = attendOnce(query, keys, values);
  const hidden = add(EMBEDDINGS.says, weightedSum);
  return {
    sentence: { adjective, animal, place },
    maps: { wq, wk, wv },
    ...{ words, query, keys, values, weights, weightedSum, hidden },
    ...guessFrom(hidden),
  };
}

/** The share of the attention that goes to a word, wherever it stands: “the” is there twice. */
export function shareOf({ words, weights }: Run, word: Word): number {
  return weights.reduce((total, weight, at) => total + (words[at] === word ? weight : 0), 0);
}

export function mostRead(run: Run): Word {
  return run.words.reduce((best, word) => (shareOf(run, word) > shareOf(run, best) ? word : best));
}
