// The loss of a word, and its gradient for a rank-1 update. Only training loads this file, and with it backpropagation.
// package.json resolves this name: Node cannot load the small file that registers the gradients in a browser.
import '#gradients';
import * as tf from '@tensorflow/tfjs-core';
import type { Grid } from '@/lib/linalg/grid';
import { toTensor } from '@/lib/tensorflow/tensors';
import type { Edit } from '../edits';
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

/** −ln p(word), and its gradient for the vectors of `trained`, which is one of `edits`. Call it within `withTensors`. */
export function lossAndGradient(
  { forward }: Architecture,
  model: ModelWeights,
  { ids, word, firstLayer, stream }: Lesson,
  edits: readonly LayerEdit[],
  trained: { edit: Edit; tensors: UpdateTensors },
): { loss: number } & UpdateTensors {
  const { layers, vocabulary } = model.config;
  const ends: Hooks = {
    stream(rows, layer) {
      if (layer === firstLayer && stream) return toTensor(stream);
      if (layer === layers) return tf.slice(rows, ids.length - word.length);
    },
  };
  const wanted = tf.oneHot(tf.tensor1d([...word], 'int32'), vocabulary);
  const { value, grads } = tf.valueAndGrads((a, b) => {
    const tensors = { a, b } as UpdateTensors;
    const traced = edits.map((each) => (each.edit === trained.edit ? { ...each, tensors } : each));
    const hook = hookOf(ends, editingHooks(traced, model));
    const logits = forward(ids, stream ? withoutEmbeddings(model) : model, { hook, firstLayer });
    return tf.losses.softmaxCrossEntropy(wanted, logits, undefined, 0, tf.Reduction.SUM);
  })([trained.tensors.a, trained.tensors.b]);
  return { loss: value.dataSync()[0], a: grads[0] as Rows, b: grads[1] as Rows };
}
