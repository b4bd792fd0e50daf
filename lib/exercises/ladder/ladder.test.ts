import { setBackend } from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { LADDER } from '@/content/exercises/ladder';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { worded } from '@/tests/exercise-cases';
import { givenCode, gradeCode } from '../kinds/code';
import { executeAll } from './execute';
import { checkStep } from './laterSteps';
import { runOnGpt2 } from './realRun';

const GIVEN = Object.fromEntries(LADDER.map((exercise) => [exercise.step, givenCode(exercise)]));
const grade = async (step, code) =>
  worded(gradeCode({ insight: '' }, await checkStep(step, code, executeAll)));

const SCORES =
  'const T = q.shape[0], dk = q.shape[1], s = q.matMul(k.transpose()); const low = tf.linalg.bandPart(tf.ones(s.shape), -1, 0);';
const attending = (weights) => `${SCORES} const weights = ${weights}; const output = weights.matMul(v);`;
const byHand = (axis) =>
  `${SCORES} const e = s.div(dk ** 0.5).exp(); const weights = e.div(e.sum(${axis}, true)); const output = weights.matMul(v);`;
const ADDITIVE = attending('s.div(dk ** 0.5).add(low.sub(1).mul(1e9)).softmax()');
const STACKED = 'return tf.stack(tf.split(x, h, -1), 1);';

describe('the later steps', () => {
  it.each([
    ...['attention', 'mask', 'split', 'concatenate'].map((step) => [step, GIVEN[step]]),
    ['attention', byHand(1)],
    ['mask', ADDITIVE],
    ['split', STACKED],
    ['concatenate', 'const output = tf.concat(tf.unstack(heads, 1), -1).matMul(wo).add(bo);'],
    [
      'concatenate',
      'const rows = tf.split(wo, heads.shape[1]); return tf.addN(tf.unstack(heads, 1).map((each, i) => each.matMul(rows[i]))).add(bo);',
    ],
  ])('%s passes: %s', async (step, code) => {
    expect(await grade(step, code)).toMatchObject({ status: 'correct' });
  });

  it.each([
    ['attention', byHand(0), 'down each column'],
    ['attention', attending('tf.softmax(s.div(dk ** 0.5), 0)'), 'down each column'],
    ['attention', attending('s.softmax()'), 'left out the scaling'],
    ['attention', attending('s.div(dk).softmax()'), 'divided by $d_k$'],
    ['attention', attending('s.div(dModel ** 0.5).softmax()'), '$d_model$'],
    ['attention', attending('s.div(T ** 0.5).softmax()'), 'number of tokens'],
    ['attention', attending('s.div(v.shape[1] ** 0.5).softmax()'), '$d_v$'],
    ['attention', attending('s.div(3 ** 0.5).softmax()'), 'not for others'],
    ['mask', GIVEN.attention, 'forgot the mask'],
    ['mask', attending('s.div(dk ** 0.5).softmax().mul(low)'), 'masked after softmax'],
    ['mask', attending('s.div(dk ** 0.5).mul(low).softmax()'), 'masked with 0'],
    ['mask', attending('s.div(dk ** 0.5).add(tf.sub(1, low).mul(-Infinity)).softmax()'), 'NaN'],
    ['mask', ADDITIVE.replace('-1, 0', '0, -1'), 'hides the earlier tokens'],
    ['split', 'const heads = x.reshape([x.shape[0], h, x.shape[1], -1]);', 'without the transpose'],
    ['split', 'const heads = x;', 'should be [1, 2, 3, 2]'],
    ['concatenate', GIVEN.concatenate.replace('.transpose([0, 2, 1, 3])', ''), 'without the transpose'],
    ['concatenate', GIVEN.concatenate.replace(', wo)', ', wo, false, true)'), 'transpose of `wo`'],
  ])('%s fails: %s', async (step, code, message) => {
    expect(await grade(step, code)).toMatchObject({
      status: 'wrong',
      message: expect.stringContaining(message),
    });
  });
});

describe('the run on GPT-2', () => {
  const model = openStarterModel();
  // In a page, the model and the reader's code have a worker each. Here they take turns with one TensorFlow.js.
  const ask = async (question, request) => {
    await setBackend('wasm').catch(() => {});
    return model.ask(question, request);
  };
  const run = (own, text = 'Data visualization empowers users to') =>
    runOnGpt2({ ...GIVEN, ...own }, text, ask, executeAll);

  it('gives Transformer Explainer’s published weight from the reader’s own code', async () => {
    const { yours, largestDifference } = await run({ mask: ADDITIVE, split: STACKED });
    expect(yours[0].at(-1)[0]).toBeCloseTo(0.24696, 4);
    expect(largestDifference).toBeLessThan(1e-4);
  });

  it('shows a difference for wrong code, and names a step that stops', async () => {
    expect((await run({ mask: GIVEN.attention })).largestDifference).toBeGreaterThan(0.1);
    await expect(run({ split: 'const heads = x.reshape([1, 2, 3, 2]);' })).rejects.toMatchObject({
      step: 'split',
    });
    await expect(run({}, 'the '.repeat(50))).rejects.toThrow('the limit here is 40');
  });
});
