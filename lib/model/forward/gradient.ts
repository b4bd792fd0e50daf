// The loss of a word, and its gradient for a rank-1 update. Only training loads this file, and with it backpropagation.
// package.json resolves this name: Node cannot load the small file that registers the gradients in a browser.
import '#gradients';
import * as tf from '@tensorflow/tfjs-core';
import { type Grid, rowOf } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { filled, heapView, toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import type { Edit } from '../edits';
import { type Job, pause } from '../job';
import { probabilitiesOf } from '../questions/logits';
import type { UpdateVectors } from '../updates';
import { cutsIn, isWithinCut } from './cuts';
import { type LayerEdit, type UpdateTensors, editingHooks, updateTensors } from './editing';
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

/**
 * Backpropagation keeps every activation, about half a megabyte for each token in each layer. So a longer pass is cut
 * into stages of at most this many, and each stage is run a second time when the gradient reaches it.
 */
const TOKEN_LAYERS_A_STAGE = 64;

/** The layers at which the stages begin, and then the end of the last. */
function stagesOf({ ids, firstLayer }: Lesson, layers: number, edits: readonly LayerEdit[]): number[] {
  const bounds = [firstLayer];
  for (let layer = firstLayer + 1; layer < layers; layer++) {
    const isFull = (layer + 1 - bounds[bounds.length - 1]) * ids.length > TOKEN_LAYERS_A_STAGE;
    if (isFull && !isWithinCut(layer, cutsIn(edits))) bounds.push(layer);
  }
  return [...bounds, layers];
}

/** −ln p(word), and its gradient for the vectors of the update `trained`, which is one of `edits`. */
export async function lossAndGradient(
  { forward }: Architecture,
  model: ModelWeights,
  lesson: Lesson,
  edits: readonly LayerEdit[],
  trained: { edit: Edit; vectors: UpdateVectors },
  job: Job,
): Promise<{ loss: number } & Record<'a' | 'b', Float32Array>> {
  const { ids, word } = lesson;
  const bounds = stagesOf(lesson, model.config.layers, edits);
  const last = bounds.length - 2;

  /** From the stream that enters a stage to the one that leaves it. The last stage gives the loss. */
  function through(stage: number, input: Rows | undefined, tensors?: UpdateTensors): tf.Tensor {
    const [firstLayer, layers] = bounds.slice(stage);
    let output = input;
    const ends: Hooks = {
      stream(stream, layer) {
        if (layer === firstLayer) return input;
        if (layer === layers) return tf.slice((output = stream), ids.length - word.length);
      },
    };
    const traced = edits.map((each) => (each.edit === trained.edit ? { ...each, tensors } : each));
    const hook = hookOf(ends, editingHooks(traced, model));
    const whole = input ? withoutEmbeddings(model) : model;
    if (stage === last) return crossEntropy(forward(ids, whole, { hook, firstLayer }), word);
    forward(ids, { ...whole, config: { ...model.config, layers }, unembed: (x) => x }, { hook, firstLayer });
    return output as Rows;
  }

  const inputs = [lesson.stream];
  const inputOf = (stage: number): Rows | undefined => inputs[stage] && toTensor(inputs[stage]);
  for (let stage = 0; stage < last; stage++) {
    inputs.push(withTensors(() => toGrid(through(stage, inputOf(stage), updateTensors(trained.vectors)))));
    await pause(job);
  }

  let loss = NaN;
  /** The gradients of what the stage after this one was given. */
  let gradients: Grid[] = [];
  for (let stage = last; stage >= 0; stage--) {
    const later = gradients;
    gradients = withTensors(() => {
      const ofOutput = later[0] && toTensor(later[0]);
      const { a, b } = updateTensors(trained.vectors);
      // The update lies in the first stage.
      const { value, grads } = tf.valueAndGrads((first, second) =>
        stage > 0
          ? through(stage, first as Rows)
          : through(0, inputOf(0), { a: first as Rows, b: second as Rows }),
      )(stage > 0 ? [inputOf(stage) as Rows] : [a, b], ofOutput);
      if (stage === last) [loss] = value.dataSync();
      return grads.map(toGrid);
    });
    [...later, ...(stage > 0 ? [inputs[stage] as Grid] : [])].forEach(({ data }) => release(data));
    await pause(job);
  }
  return { loss, a: gradients[0].data, b: gradients[1].data };
}
