// A made-up head in which "bank" looks ahead to "river".
import { type Attention, type Mask, attend } from '@/lib/attention/head';
import { identity } from '@/lib/linalg/matrix';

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
