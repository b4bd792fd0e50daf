import { type Matrix, range, sum } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { attend } from './head';

export const RANDOM_TOKENS = 10;
export const WIDEST_RANDOM = 256;

interface RandomAttention {
  weights: Matrix;
  /** The root mean square of what softmax receives. */
  standardDeviation: number;
  /** A row's largest weight, on average. */
  largest: number;
}

/** The queries and then the keys, with independent entries of mean 0 and variance 1. */
const VECTORS = range(2 * RANDOM_TOKENS).map((seed) => {
  const random = seededRandom(seed);
  return range(WIDEST_RANDOM).map(() => Math.sqrt(12) * (random.fraction() - 0.5));
});

/** Attention between random queries and keys, each cut to this width. */
export function randomAttention(width: number, scaled: boolean): RandomAttention {
  const vectors = VECTORS.map((vector) => vector.slice(0, width));
  const [queries, keys] = [vectors.slice(0, RANDOM_TOKENS), vectors.slice(RANDOM_TOKENS)];
  const { logits, weights } = attend(
    queries,
    keys,
    keys.map(() => []),
    { scaled },
  );
  return {
    weights,
    standardDeviation: Math.sqrt(sum(logits.flat().map((logit) => logit ** 2)) / RANDOM_TOKENS ** 2),
    largest: sum(weights.map((row) => Math.max(...row))) / RANDOM_TOKENS,
  };
}
