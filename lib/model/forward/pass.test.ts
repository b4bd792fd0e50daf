import '@tensorflow/tfjs-core/dist/register_all_gradients';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { TINY_MODELS, inputOf } from '@/tests/tiny-model';
import { startWasmBackend } from '@/lib/tensorflow/wasm';
import { hookOf } from './pass';
import { blockModules } from '../weights/layout';
import { largestError } from '@/tests/gpt2/reference';
import { Runner } from './runner';
import { editingHooks } from './editing';
import { norm, range } from '@/lib/linalg/matrix';

const IDS = [3, 1, 4, 1, 5];

beforeAll(startWasmBackend);

describe.each(TINY_MODELS)('$name', ({ architecture, model, edits }) => {
  const pass = (...hooks) => architecture.forward(IDS, model, { hook: hookOf(...hooks) });

  test('hooks see the residual stream as the sum of what the heads and the MLP add', () => {
    const seen = {};
    const look = (point) => ({ [point]: (value, layer) => void (seen[point + layer] = value.arraySync()) });
    pass(...['stream', 'heads', 'weights', 'mlp'].map(look));
    const attention = model.linear(tf.concat(seen.heads1, 1), blockModules(model.config, 1).output.name);
    expect(
      largestError(
        tf.addN([tf.tensor(seen.stream1), attention, tf.tensor(seen.mlp1)]).arraySync(),
        seen.stream2,
      ),
    ).toBeLessThan(1e-5);
    expect(seen.weights1.map((head) => head[0])).toEqual([0, 1].map(() => [1, 0, 0, 0, 0]));
  });

  test('the pass goes on with what a hook returns', () => {
    const nothing = (rows) => tf.zerosLike(rows);
    const [whole, noWeights, noHeads] = [{}, { weights: nothing }, { heads: nothing }].map((hooks) =>
      pass(hooks).arraySync(),
    );
    expect(noWeights).toEqual(noHeads);
    expect(largestError(noHeads, whole)).toBeGreaterThan(0.01);
  });

  test('gradients flow through every kind of edit, as finite differences say', async () => {
    const input = await inputOf(new Runner(architecture, model), IDS, edits);
    const loss = (nudge) => {
      const nudging = { stream: (stream, layer) => (layer === 0 ? tf.add(stream, nudge) : stream) };
      return tf.sum(tf.sin(pass(nudging, editingHooks(input.edits, model))));
    };
    const gradient = tf
      .grad(loss)(tf.zeros([IDS.length, 8]))
      .dataSync();
    const STEP = 3e-3;
    const lossAt = (index, size) =>
      loss(tf.tensor(new Float32Array(gradient.length).with(index, size), [IDS.length, 8])).arraySync();
    const differences = range(gradient.length).map(
      (index) => (lossAt(index, STEP) - lossAt(index, -STEP)) / (2 * STEP),
    );
    expect(largestError(gradient, differences)).toBeLessThan(2e-3 * norm(differences));
  });
});
