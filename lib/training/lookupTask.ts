// The task of chapter 11: each animal has to attend to its own sound. Tokens are rows.
import { type HeadResult, runHead } from '@/lib/attention/head';
import { type Matrix, identity, range, sum } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';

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
export const LEARNING_RATE = 0.3;
export const LARGEST_SEED = 999;

export interface QueryKeyMaps {
  wq: Matrix;
  wk: Matrix;
}

/** Entries between −1 and 1. */
export function startingMaps(seed: number): QueryKeyMaps {
  const random = seededRandom(seed);
  const draw = (): Matrix => range(2).map(() => range(2).map(() => 2 * random.fraction() - 1));
  return { wq: draw(), wk: draw() };
}

export function lookUp(maps: QueryKeyMaps): HeadResult {
  return runHead({ x: ANIMAL_STATES, memory: SOUND_STATES, wv: identity(2), ...maps });
}

/** Cross-entropy: the mean of −ln(the weight that an animal gives its own sound). */
export function lossOf(maps: QueryKeyMaps): number {
  return -sum(lookUp(maps).weights.map((row, animal) => Math.log(row[animal]))) / ANIMALS.length;
}
