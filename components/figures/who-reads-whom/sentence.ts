// A made-up head in which "bank" looks ahead to "river".
import { type Attention, type Mask, attend, softmax } from '@/lib/attention/head';
import { type Vector, identity, range } from '@/lib/linalg/matrix';

export const SENTENCE: readonly string[] = ['The', 'bank', 'of', 'this', 'river', 'floods'];

const QUERIES = [
  [1.5, 0],
  [0.3, 1.5],
  [1.2, 1],
  [-0.3, 1.2],
  [1.2, -0.6],
  [1.6, 0.9],
];
const KEYS = [
  [-1, 0.2],
  [2, 0],
  [-1, -1],
  [-1.5, 0],
  [0, 2.2],
  [1, -1],
];

export function readSentence(mask: Mask): Attention {
  return attend(QUERIES, KEYS, identity(SENTENCE.length), { mask });
}

export const SHORT_SENTENCE = ['The', 'river', 'floods'];
const PADDING_KEY = [1, 1];

/** The attention weights of the short sentence's last word, with padding after it. */
export function paddedWeights(pads: number, isMasked: boolean): Vector {
  const keys = [
    ...SHORT_SENTENCE.map((word) => KEYS[SENTENCE.indexOf(word)]),
    ...range(pads).map(() => PADDING_KEY),
  ];
  const [logits] = attend([QUERIES[SENTENCE.indexOf('floods')]], keys, keys).logits;
  return softmax(logits.map((logit, key) => (isMasked && key >= SHORT_SENTENCE.length ? -Infinity : logit)));
}
