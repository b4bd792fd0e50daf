// Small readings of a measurement, cheap enough to make at every frame.
import { softmax } from '@/lib/attention/head';
import { type Matrix, type Vector, dot, multiply, range, subtract } from '@/lib/linalg/matrix';
import type { HeadPattern } from '../questions/pattern';
import type { HeadPlane } from '../questions/plane';
import type { Numbers } from '../questions/subject';
import { type Behaviour, behavioursIn } from './behaviours';

export function largestSize(...lists: Numbers[]): number {
  return Math.max(...lists.flatMap((list) => Array.from(list, Math.abs)));
}

/** The keys that a query can see, from the most read to the least. */
export function byWeight(weights: Numbers, query: number): number[] {
  return range(query + 1).sort((a, b) => weights[b] - weights[a]);
}

/** The attention weights that a query would give if the plane were all there is. */
export function weightsInPlane({ queries, keys, width }: HeadPlane, query: number): Numbers {
  return softmax(keys.slice(0, query + 1).map((key) => dot(queries[query], key) / Math.sqrt(width)));
}

/** A query's true attention weights once a map has moved it in the plane. Its scores change by just what the plane shows. */
export function weightsUnder(
  map: Matrix,
  { queries, keys, scores, width }: HeadPlane,
  query: number,
): Vector {
  const move = subtract(multiply([queries[query]], map)[0], queries[query]);
  const seen = keys.slice(0, query + 1);
  return softmax(seen.map((key, at) => (scores[query][at] + dot(move, key)) / Math.sqrt(width)));
}

export function shareOnJob(
  job: Behaviour,
  { ids, weights }: Pick<HeadPattern, 'ids' | 'weights'>,
): number | undefined {
  return behavioursIn(ids)(weights)[job];
}

/** What to make of the share of the scores that a plane keeps. */
export function judgeShare(share: number): string {
  if (share >= 0.9) return 'Little is left out.';
  return share >= 0.75 ? 'The rest lies in other directions.' : 'That is poor: do not trust the picture far.';
}

/** Float32 weights give singular values far above this, and rounding gives ones far below. */
const SMALLEST_SINGULAR_VALUE = 1e-6;

export function rankOf(singularValues: readonly number[]): number {
  return singularValues.filter((value) => value > SMALLEST_SINGULAR_VALUE).length;
}
