// A head that is told where to attend: each animal has to attend to its own sound. Tokens are rows.
import { type HeadResult, runHead } from '@/lib/attention/head';
import { type Matrix, identity, multiply, range, scale, sum, transpose } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { crossEntropy, crossEntropyBackward, scoresBackward } from './backward';
import { type Evaluation, trainer } from './descent';

export const ANIMALS = ['cat', 'dog', 'cow'];
export const SOUNDS = ['meow', 'woof', 'moo'];

/** Made up, so that no animal lines up with its own sound until the maps have turned them. */
export const ANIMAL_STATES: Matrix = [
  [1, 0],
  [-0.5, 1],
  [-0.5, -1],
];
export const SOUND_STATES: Matrix = [
  [-1, 0.5],
  [0, -1],
  [1, 0.5],
];

export const STEPS = 200;
const LEARNING_RATE = 0.3;

export type QueryKeyMaps = Record<'wq' | 'wk', Matrix>;

/** Entries between −1 and 1. */
export function startingMaps(seed: number): QueryKeyMaps {
  const random = seededRandom(seed);
  const draw = (): Matrix => range(2).map(() => range(2).map(() => 2 * random.fraction() - 1));
  return { wq: draw(), wk: draw() };
}

export function lookUp(maps: QueryKeyMaps): HeadResult {
  return runHead({ x: ANIMAL_STATES, memory: SOUND_STATES, wv: identity(2), ...maps });
}

/** The loss is the mean of −ln(the weight that an animal gives its own sound). */
export function evaluate(maps: QueryKeyMaps): Evaluation<QueryKeyMaps> {
  const { q, k, logits, weights } = lookUp(maps);
  const scores = weights.map((row, animal) => scale(crossEntropyBackward(row, animal), 1 / ANIMALS.length));
  const back = scoresBackward(q, k, scores);
  return {
    loss: sum(logits.map(crossEntropy)) / ANIMALS.length,
    gradients: {
      wq: multiply(transpose(ANIMAL_STATES), back.q),
      wk: multiply(transpose(SOUND_STATES), back.k),
    },
  };
}

export const train = trainer(evaluate, LEARNING_RATE, ['wq', 'wk']);
