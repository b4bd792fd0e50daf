// The loss of a word, and its gradient for a rank-1 update. Only training loads this file, and with it backpropagation.
// package.json resolves this name: Node cannot load the small file that registers the gradients in a browser.
import '#gradients';
import * as tf from '@tensorflow/tfjs-core';
import { type Grid, rowOf } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { filled, heapView, toTensor } from '@/lib/tensorflow/tensors';
import type { Edit } from '../edits';
import { probabilitiesOf } from '../questions/logits';
import { type LayerEdit, type UpdateTensors, editingHooks } from './editing';
import { type Architecture, type Hooks, type ModelWeights, type Rows, hookOf } from './pass';
import { withoutEmbeddings } from './runner';

export interface Lesson {
  /** The sentence, and then all of the word but its last token. */
  ids: readonly number[];
  /** The word's tokens, which the last of `ids` should predict. */
  word: readonly number[];
  /** The pass starts here. Nothing below depends on the update. */
  firstLayer: number;
  /** The residual stream as it enters that layer, unless it is layer 0. */
  stream?: Grid;
}

/** A softmax over the whole vocabulary is not exact enough in float32, so this takes the one that the pages show. */
export function crossEntropy(logits: Rows, word: readonly number[]): tf.Scalar {
  let loss = 0;
  // The gradient of the logits is the probabilities, with 1 subtracted at the right token.
  const errors = filled(...logits.shape, (grid) =>
    word.forEach((id, row) => {
      const probabilities = probabilitiesOf(rowOf(heapView(logits), row));
      loss -= Math.log(probabilities[id]);
      probabilities[id] -= 1;
      rowOf(grid, row).set(probabilities);
      release(probabilities);
    }),
  );
  return tf.customGrad((_, save) => {
    (save as tf.GradSaveFunc)([errors]);
    return { value: tf.scalar(loss), gradFunc: (ofLoss, [saved]) => tf.mul(saved, ofLoss) };
  })(logits) as tf.Scalar;
}

/** −ln p(word), and its gradient for the vectors of `trained`, which is one of `edits`. Call it within `withTensors`. */
export function lossAndGradient(
  { forward }: Architecture,
  model: ModelWeights,
  { ids, word, firstLayer, stream }: Lesson,
  edits: readonly LayerEdit[],
  trained: { edit: Edit; tensors: UpdateTensors },
): { loss: number } & UpdateTensors {
  const { layers } = model.config;
  const ends: Hooks = {
    stream(rows, layer) {
      if (layer === firstLayer && stream) return toTensor(stream);
      if (layer === layers) return tf.slice(rows, ids.length - word.length);
    },
  };
  const { value, grads } = tf.valueAndGrads((a, b) => {
    const tensors = { a, b } as UpdateTensors;
    const traced = edits.map((each) => (each.edit === trained.edit ? { ...each, tensors } : each));
    const hook = hookOf(ends, editingHooks(traced, model));
    const logits = forward(ids, stream ? withoutEmbeddings(model) : model, { hook, firstLayer });
    return crossEntropy(logits, word);
  })([trained.tensors.a, trained.tensors.b]);
  return { loss: value.dataSync()[0], a: grads[0] as Rows, b: grads[1] as Rows };
}
