// scripts/reference/gradients.py makes the PyTorch side.
import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import pytorch from '@/tests/fixtures/gradients.json';
import { MODEL_IDS } from '../config';
import { openWholeModel } from '@/scripts/weights/whole-model';
import { ROLES } from '@/lib/attention/head';
import { byRole, widthOf } from '../heads';
import { crossEntropy } from './gradient';
import { hookOf } from './pass';
import { toTensor } from '@/lib/tensorflow/tensors';
import { norm, subtract } from '@/lib/linalg/matrix';

/** As a share of the gradient's norm. The light model has other weights, so its true gradient is another too. */
const TOLERANCES = { exact: 1e-3, light: 0.15 };

test('the PyTorch side has the norms that were measured apart from it', () => {
  const known = { 0: [0.5395, 0.8188, 5.0932], 9: [4.0778, 4.0451, 3.8441] };
  for (const [layer, norms] of Object.entries(known))
    expect(norm(subtract(pytorch.gpt2.layers[layer].norms, norms)) / norm(norms)).toBeLessThan(1e-3);
  expect(pytorch.gpt2.loss).toBeCloseTo(2.8138, 3);
});

test.each(MODEL_IDS)('%s has PyTorch’s gradients in both precisions', async (id) => {
  const { engine } = await openWholeModel(id);
  const { text, word, loss, layers } = pytorch[id];
  for (const [precision, tolerance] of Object.entries(TOLERANCES)) {
    const { runner, sentence } = await engine.prepareOne({ texts: [text], precision }, undefined, {});
    const { config } = runner.model;
    for (const [name, expected] of Object.entries(layers)) {
      const layer = Number(name);
      // The gradient of a zero that is added to an activation is the gradient of that activation.
      const zeros = [config.width, ...ROLES.map((role) => widthOf(config, role))].map((width) =>
        tf.zeros([sentence.ids.length, width]),
      );
      const { value, grads } = tf.valueAndGrads((ofStream, q, k, v) => {
        const hook = hookOf({
          stream: (stream, at) =>
            at === layer
              ? tf.add(stream, ofStream)
              : at === config.layers
                ? tf.slice(stream, sentence.ids.length - 1)
                : stream,
          qkv: (qkv, at) =>
            at === layer ? { x: qkv.x, ...byRole((role) => tf.add(qkv[role], { q, k, v }[role])) } : qkv,
        });
        const logits = engine.model.architecture.forward(sentence.ids, runner.model, { hook });
        return crossEntropy(logits, [word]);
      })(zeros);

      const [ofStream, ...ofResults] = grads;
      const x = toTensor((await runner.projected(sentence, layer, {})).x);
      const norms = ofResults.map((gradient) =>
        Math.sqrt(tf.sum(tf.square(tf.matMul(tf.transpose(x), gradient))).arraySync()),
      );
      const errors = [
        Math.abs(value.arraySync() / loss - 1),
        ...norms.map((each, role) => Math.abs(each / expected.norms[role] - 1)),
        norm(subtract(ofStream.arraySync()[1], expected.ofSecondToken)) / norm(expected.ofSecondToken),
      ];
      console.log(
        `${id}, ${precision}, layer ${layer}: norms ${norms.map((each) => each.toFixed(4))}, within ${Math.max(...errors).toExponential(1)}`,
      );
      expect(Math.max(...errors)).toBeLessThan(tolerance);
    }
  }
});
