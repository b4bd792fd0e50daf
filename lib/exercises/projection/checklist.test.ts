import { beforeAll, expect, test } from 'vitest';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { checkProjection } from './checklist';
import { execute } from './execute';
import { loadTask } from './task';

let task;
beforeAll(async () => {
  task = await loadTask(openStarterModel());
});

const check = (code) => checkProjection(task, (given) => execute(code, given));
const marks = ({ checklist }) =>
  checklist.map(({ status }) => ({ passed: '✓', failed: '✗', waiting: '…' })[status]).join('');

const APPLY = 'const qkv = tf.matMul(x, weight).add(bias);\n';
const SPLIT = '\nconst [q, k, v] = tf.split(qkv, 3, -1);';

test.each(
  Object.entries({
    'matMul and split': APPLY + SPLIT,
    'a dense layer given its weights': `const qkv = tf.layers.dense({ units: 2304, weights: [weight, bias] }).apply(x);${SPLIT}`,
    'a sequential model': `const model = tf.sequential({ layers: [tf.layers.dense({ units: 2304, inputShape: [null, 768] })] });
      model.setWeights([weight, bias]); const qkv = model.predict(x);${SPLIT}`,
    einsum: `const qkv = tf.einsum('btd,de->bte', x, weight).add(bias);${SPLIT}`,
    'flattening, and slices': `let qkv = x.reshape([-1, 768]).dot(weight).add(bias).reshape([2, -1, 2304])
      var [q, k, v] = [0, 768, 1536].map((start) => qkv.slice([0, 0, start], [-1, -1, 768])) // done`,
    'reshape and unstack': `${APPLY}const [q, k, v] = tf.unstack(qkv.reshape([2, 3, 3, 768]), 2);`,
    'no name for the whole':
      'const [q, k, v] = tf.tidy(() => x.matMul(weight).add(bias).split([768, 768, 768], 2));',
    'an import, an await and a return': `import * as tf from '@tensorflow/tfjs';
      await tf.ready(); const all = x.matMul(weight).add(bias); return tf.split(all, 3, 2);`,
    'a transposed copy, as in PyTorch': `const stored = weight.transpose(); const qkv = tf.matMul(x, stored, false, true).add(bias);${SPLIT}`,
  }),
)('%s passes', async (_name, code) => {
  expect(marks(await check(code))).toBe('✓✓✓✓✓✓');
});

test.each([
  ['nothing', '', '…', /call the result `qkv`/],
  ['no split yet', APPLY, '✓✓✓…', /Now split/],
  ['a narrow layer', 'const qkv = tf.layers.dense({ units: 768 }).apply(x);', '✗', /only one of/],
  [
    'a layer that is never applied',
    'const qkv = tf.layers.dense({ units: 2304 });',
    '✗',
    /should be a tensor/,
  ],
  ['no bias', `const qkv = x.matMul(weight);${SPLIT}`, '✓✗✓✓✓', /bias is missing/],
  ['the bias twice', `const qkv = x.matMul(weight).add(bias).add(bias);${SPLIT}`, '✓✗✓✓✓', /twice/],
  ['an activation', `const qkv = x.matMul(weight).add(bias).relu();${SPLIT}`, '✓✗✓✓✓', /no activation/],
  [
    'a lost batch',
    `const qkv = x.reshape([6, 768]).matMul(weight).add(bias);${SPLIT}`,
    '✓✓✗✓',
    /\[6, 2304\]/,
  ],
  ['unequal parts', `${APPLY}const [q, k, v] = tf.split(qkv, [64, 64, 2176], -1);`, '✓✓✓✗', /parts differ/],
  ['the token axis', `${APPLY}const [q, k, v] = tf.split(qkv, 3, 1);`, '✓✓✓✓✗', /shared out the tokens/],
  [
    'the same, unnamed',
    'const [q, k, v] = x.matMul(weight).add(bias).split(3, 1);',
    '✓✓✓✓✗',
    /shared out the tokens/,
  ],
  [
    'PyTorch’s size for a count',
    `${APPLY}const [q, k, v] = tf.split(qkv, 768, -1);`,
    '✓✓✓✓✗',
    /how many parts/,
  ],
  ['the default axis', `${APPLY}const [q, k, v] = tf.split(qkv, 3);`, '✓✓✓✗', /Line 2: .*evenly divide/],
  ['another order', `${APPLY}const [k, q, v] = tf.split(qkv, 3, -1);`, '✓✓✓✓✓✗', /`q` holds GPT-2’s `k`/],
  [
    'the same, unnamed',
    'const [k, q, v] = x.matMul(weight).add(bias).split(3, 2);',
    '✓✓✓✓✓✗',
    /`q` holds GPT-2’s `k`/,
  ],
  [
    'every third column',
    `${APPLY}const [q, k, v] = tf.unstack(qkv.reshape([2, 3, 768, 3]), 3);`,
    '✓✓✓✓✓✗',
    /columns 0 to 767/,
  ],
  [
    'random weights',
    `const qkv = tf.layers.dense({ units: 2304 }).apply(x).add(bias);${SPLIT}`,
    '✓✓✓✓✓✗',
    /starts at random/,
  ],
  ['NaN', `${APPLY}const [q, k, v] = tf.split(qkv.mul(NaN), 3, -1);`, '✓✓✓✓✓✗', /columns 0 to 767/],
  ['bad syntax', 'const qkv = (', '✗', /SyntaxError/],
  ['a late error', `${APPLY}${SPLIT}\nnothing();`, '✓✓✓✓✓✓✗', /Line 4: ReferenceError/],
])('%s is diagnosed', async (_name, code, expected, message) => {
  const report = await check(code);
  expect(marks(report)).toBe(expected);
  expect(report.checklist.find(({ status }) => status !== 'passed').message).toMatch(message);
});

test('what the code prints is kept, up to a limit', async () => {
  const { printed } = await check(
    'console.log(x, weight.shape); tf.scalar(7).print(); for (let n = 0; n < 99; n++) console.log(n);',
  );
  expect(printed[0]).toBe('Tensor [2, 3, 768] [768, 2304]');
  expect(printed[1]).toContain('7');
  expect(printed).toHaveLength(20);
});
