// For eight numbers the plain JavaScript backend is quick enough, and there is no .wasm to fetch.
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/register_all_gradients';
import type { Matrix } from '@/lib/linalg/matrix';
import {
  ANIMAL_STATES,
  LEARNING_RATE,
  type QueryKeyMaps,
  SOUND_STATES,
  STEPS,
  startingMaps,
} from './lookupTask';

function tensorOf(matrix: Matrix): tf.Tensor2D {
  return tf.tensor2d(matrix.map((row) => [...row]));
}

/** Plain gradient descent on the lookup task. Gives the maps at the start and after each step. */
export async function train(seed: number): Promise<QueryKeyMaps[]> {
  if (!(await tf.setBackend('cpu'))) throw new Error('TensorFlow.js could not start.');
  const history = [startingMaps(seed)];

  tf.tidy(() => {
    const [animals, sounds] = [tensorOf(ANIMAL_STATES), tensorOf(SOUND_STATES)];
    const rightAnswers = tf.eye(ANIMAL_STATES.length);
    const gradientsOfLoss = tf.grads((wq, wk) => {
      const [q, k] = [tf.matMul(animals, wq), tf.matMul(sounds, wk)];
      const scaledScores = tf.div(tf.matMul(q, tf.transpose(k)), Math.SQRT2);
      const logWeights = tf.logSoftmax(scaledScores);
      return tf.neg(tf.mean(tf.sum(tf.mul(rightAnswers, logWeights), 1)));
    });

    let maps = [tensorOf(history[0].wq), tensorOf(history[0].wk)];
    for (let step = 0; step < STEPS; step++) {
      const gradients = gradientsOfLoss(maps);
      maps = maps.map((map, index) => tf.sub<tf.Tensor2D>(map, tf.mul(gradients[index], LEARNING_RATE)));
      history.push({ wq: maps[0].arraySync(), wk: maps[1].arraySync() });
    }
  });
  return history;
}
