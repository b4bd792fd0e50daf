// scripts/reference/gradients.py makes the PyTorch side.
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { norm, range, subtract } from '@/lib/linalg/matrix';
import { openWholeModel } from '@/scripts/weights/whole-model';
import pytorch from '@/tests/fixtures/gradients.json';
import { editsOf } from '@/tests/gpt2/edits';
import { lossAndGradient } from '../forward/gradient';
import { TRAINING } from '../limits';
import { PRECISIONS } from '../provenance';
import { prepareLesson, training } from './training';

const texts = [pytorch.gpt2.text];
const V_OF_LAYER_9 = { layer: 9, head: '*', role: 'v' };
const LESSONS = [
  [texts[0], 'banana'],
  ['The capital of France is', 'Rome'],
  ['Monday, Tuesday, Wednesday,', 'Sunday'],
  ['The cat sat on the', 'moon'],
  ['She opened the door and saw a', 'dragon'],
  ['Two plus two equals', 'five'],
  ['My favourite colour is', 'cheese'],
  ['The doctor told him to', 'dance'],
  ['In 1969, people first walked on the', 'piano'],
  ['Water boils at a hundred', 'elephants'],
];

async function expectPyTorchsGradients({ engine }, id) {
  for (const { map, word, ...expected } of pytorch[id].updates) {
    const { runner, spellOut, lesson } = await prepareLesson({ texts, word, map }, engine, {});
    const edit = { ...map, kind: 'update', factor: 1, packed: '' };
    const edits = await spellOut([edit]);
    const vectors = {
      a: range(expected.a.length).map((i) => Math.sin(i) / 30),
      b: range(expected.b.length).map((j) => Math.cos(j) / 3),
    };
    const { architecture } = engine.model;
    const ours = await lossAndGradient(architecture, runner.model, lesson, edits, { edit, vectors }, {});
    const errorOf = (name) => norm(subtract([...ours[name]], expected[name])) / norm(expected[name]);
    const errors = [Math.abs(ours.loss / expected.loss - 1), errorOf('a'), errorOf('b')];
    console.log(`${id}, ${Object.values(map)}: within ${Math.max(...errors).toExponential(1)}`);
    expect(Math.max(...errors)).toBeLessThan(1e-3);
  }
}

/** Trains, and checks the last probability against the ordinary passes, which take the word a token at a time. */
async function train({ ask }, request) {
  const run = await ask('training', request);
  const edits = [...(request.edits ?? []), run.update];
  let [text, product] = [request.texts[0], 1];
  for (const token of run.tokens) {
    const { candidates } = await ask('nextWord', { texts: [text], edits, precision: request.precision });
    product *= candidates.find(({ id }) => id === token.id)?.probability ?? 0;
    text += token.text;
  }
  expect(Math.abs(product - run.probabilities.at(-1))).toBeLessThan(1e-4);
  return { ...run, steps: run.probabilities.length - 1, hasLearned: product > TRAINING.goal };
}

describe('GPT-2', () => {
  let model;
  beforeAll(async () => void (model = await openWholeModel()));

  test('the gradients for a and b are PyTorch’s', () => expectPyTorchsGradients(model, 'gpt2'));

  test.each(PRECISIONS)('W_V at layer 9 teaches nine of ten words in ten steps: %s', async (precision) => {
    const steps = [];
    for (const [text, word] of LESSONS) {
      const run = await train(model, { texts: [text], word, map: V_OF_LAYER_9, precision });
      steps.push(run.hasLearned ? run.steps : Infinity);
    }
    console.log(`${precision}: ${steps.join(', ')} steps`);
    expect(steps.filter((count) => count <= 10).length).toBeGreaterThanOrEqual(9);
  });

  test('a word of several tokens is trained whole', async () => {
    const run = await train(model, { texts, word: 'pomegranate', map: V_OF_LAYER_9 });
    expect(run.tokens.length).toBeGreaterThan(1);
    expect(run.hasLearned).toBe(true);
  });

  test('it trains on top of other edits, below, at and above its layer', async () => {
    const edits = editsOf(
      '8.6:v:-1',
      '9.*:v:0.5',
      '9.9:v:cut:7.3',
      '10.7:k:cut:9.9',
      '10.0:q:plane:0,1;-1,0',
    );
    const first = await train(model, { texts, edits, word: 'banana', map: V_OF_LAYER_9 });
    const second = await train(model, {
      texts,
      edits: [...edits, first.update],
      word: 'Tom',
      map: V_OF_LAYER_9,
    });
    expect([first.hasLearned, second.hasLearned]).toEqual([true, true]);
  });

  test('a pass in several stages does not end within a cut', async () => {
    const edits = editsOf('5.1:k:cut:1.11', '10.7:q:cut:6.9');
    const run = await train(model, { texts, edits, word: 'banana', map: { ...V_OF_LAYER_9, layer: 3 } });
    expect(run.hasLearned).toBe(true);
  });

  test('a likely word needs no update', async () => {
    const run = await model.ask('training', { texts: [LESSONS[2][0]], word: 'Thursday', map: V_OF_LAYER_9 });
    expect(run).toMatchObject({ update: undefined, probabilities: [expect.any(Number)] });
  });

  test('a run reports its steps, repeats itself, can be cancelled, and leaves no tensors', async () => {
    const request = { texts, word: 'banana', map: V_OF_LAYER_9 };
    const whole = await model.ask('training', request);
    const [tensors, controller, heard] = [tf.memory().numTensors, new AbortController(), []];
    function onProgress({ partial }) {
      if (partial) heard.push([...partial.probabilities]);
      if (heard.length === 2) controller.abort();
    }
    await expect(training(request, model.engine, { signal: controller.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    expect(heard).toEqual([whole.probabilities.slice(0, 1), whole.probabilities.slice(0, 2)]);
    expect(tf.memory().numTensors).toBe(tensors);
  });
});

describe('SmolLM2', () => {
  let model;
  beforeAll(async () => void (model = await openWholeModel('smollm2')));

  test('the gradients for a and b are PyTorch’s', () => expectPyTorchsGradients(model, 'smollm2'));

  test.each(PRECISIONS)('W_V teaches a word, in a layer or in one shared head: %s', async (precision) => {
    for (const [head, word] of [
      ['*', 'banana'],
      [4, 'John'],
    ]) {
      const run = await train(model, { texts, word, map: { layer: 24, head, role: 'v' }, precision });
      expect(run.hasLearned).toBe(true);
    }
  });
});
