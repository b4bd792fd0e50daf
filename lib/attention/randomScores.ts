import { type Matrix, range, sum } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { attend } from './head';

export const RANDOM_TOKENS = 10;

interface RandomAttention {
  weights: Matrix;
  /** The root mean square of what softmax receives. */
  spread: number;
  /** A row's largest weight, on average. */
  largest: number;
}

/** Attention between queries and keys whose entries are independent, with mean 0 and variance 1. */
export function randomAttention(width: number, scaled: boolean): RandomAttention {
  // A generator for each vector, so that a wider vector begins with the narrower one.
  const draw = (firstSeed: number): Matrix =>
    range(RANDOM_TOKENS).map((token) => {
      const random = seededRandom(firstSeed + token);
      return range(width).map(() => Math.sqrt(12) * (random.fraction() - 0.5));
    });
  const keys = draw(RANDOM_TOKENS);
  const { logits, weights } = attend(
    draw(0),
    keys,
    keys.map(() => []),
    { scaled },
  );
  return {
    weights,
    spread: Math.sqrt(sum(logits.flat().map((logit) => logit ** 2)) / RANDOM_TOKENS ** 2),
    largest: sum(weights.map((row) => Math.max(...row))) / RANDOM_TOKENS,
  };
}
