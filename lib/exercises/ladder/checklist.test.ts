import { beforeAll, expect, test, vi } from 'vitest';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { checkProjection } from './checklist';
import { execute } from './execute';
import { loadTask } from './task';
import { codeWordsOf } from './wording';

let task;
beforeAll(async () => {
  task = await loadTask(openStarterModel().ask);
});

const check = (code) => checkProjection(task, (given) => execute(code, given));
const marks = ({ checklist }) =>
  checklist.map(({ status }) => ({ passed: '✓', failed: '✗', waiting: '…' })[status]).join('');

const APPLY = 'const qkv = tf.matMul(x, weight).add(bias);\n';
const STACK = 'const qkv = x.reshape([6, 768]).matMul(weight).add(bias);\n';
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
    'a flat qkv': `const qkv = x.reshape([6, 768]).matMul(weight).add(bias);
      const [q, k, v] = tf.split(qkv, 3, 1).map((part) => part.reshape([2, 3, 768]));`,
    'stacked rows': `${STACK}const [q, k, v] = tf.split(qkv, 3, 1);`,
    'a disposed qkv': `${APPLY}${SPLIT} qkv.dispose();`,
    'a qkv that is the list of parts': 'const qkv = x.matMul(weight).add(bias).split(3, 2), [q, k, v] = qkv;',
    'a qkv with an axis for the three':
      'const qkv = x.matMul(weight).add(bias).reshape([2, 3, 3, 768]), [q, k, v] = qkv.unstack(2);',
    'a bias added after the cut': `const qkv = x.matMul(weight);
      const [q, k, v] = qkv.split(3, 2).map((part, at) => part.add(bias.split(3)[at]));`,
    'a module': `import {\n  split,\n} from '@tensorflow/tfjs'\nexport ${APPLY}${SPLIT}\nexport { q, k, v };`,
    'three plain loops': `const [X, W, b] = [x.dataSync(), await weight.array(), bias.dataSync()], out = [];
      const row = (i) => W[i];
      for (let t = 0; t < 6; t++) for (let j = 0; j < 2304; j++) {
        let sum = b[j];
        for (let i = 0; i < 768; i++) sum += X[t * 768 + i] * row(i)[j];
        out.push(sum);
      }
      const qkv = tf.tensor(out, [2, 3, 2304]);${SPLIT}`,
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
  ['stacked rows, not yet split', STACK, '✓✓✓…', /Now split/],
  [
    'stacked rows, shared out',
    `${STACK}const [q, k, v] = tf.split(qkv, 3, 0);`,
    '✓✓✓✓✗',
    /shared out the tokens/,
  ],
  [
    'stacked rows in another order',
    `${STACK}const [k, q, v] = tf.split(qkv, 3, 1);`,
    '✓✓✓✓✓✗',
    /`q` holds GPT-2’s `k`/,
  ],
  [
    'a cut into heads',
    `${APPLY}const [q, k, v] = qkv.split(3, 2).map((part) => part.reshape([2, 3, 12, 64]));`,
    '✓✓✗✓',
    /Reshape it to \[2, 3, 768\]/,
  ],
  [
    'the first sentence alone',
    `const qkv = x.slice(0, 1).matMul(weight).add(bias);${SPLIT}`,
    '✓✓✗✓',
    /`qkv` is \[1, 3, 2304\]/,
  ],
  [
    'a flat qkv with no bias',
    'const qkv = x.reshape([6, 768]).matMul(weight), [q, k, v] = qkv.reshape([2, 3, -1]).split(3, 2);',
    '✓✗✓✓✓',
    /bias is missing/,
  ],
  [
    'a disposed qkv with no bias',
    `const qkv = x.matMul(weight);${SPLIT} qkv.dispose();`,
    '✓✗✓✓✓',
    /bias is missing/,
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
])('%s is diagnosed', async (_name, code, expected, message) => {
  const report = await check(code);
  expect(marks(report)).toBe(expected);
  expect(codeWordsOf(report.checklist.find(({ status }) => status !== 'passed').finding)).toMatch(message);
});

const ROWS = 'const rows = [];\n';

test.each([
  [`${APPLY}const [q, k, v] = tf.split(qkv, 3);`, '✓✓✓', /^Line 2: .*evenly divide/],
  [`${APPLY}${SPLIT}\nnothing();`, '✓✓✓✓✓✓', /^Line 4: ReferenceError/],
  [
    "import * as tf\nfrom '@tensorflow/tfjs';\nfor (const n of [1])\n  x.relu().ad(n);",
    '',
    /^Line 4: .*x.relu\(...\).ad is not/,
  ],
  ['\nconst qkv = (\n\n', '', /^Line 2: SyntaxError: The code ends too soon/],
  [`const qkv = x.matMul(weight.add(bias);${SPLIT}`, '', /^Line 1: SyntaxError: Unexpected “;”$/],
  [`${APPLY}const qkv = 1;`, '', /^Line 2: SyntaxError: .*already been declared$/],
  ['\n\nqkv = x @ weight', '', /^Line 3: SyntaxError: Unexpected character '@'$/],
  [`${APPLY}}\n{`, '', /^Line 2: SyntaxError: Unexpected “}”/],
  ['while (true) {}', '', /^Line 1: This loop .*30 million turns.*never ends/],
  [`${APPLY}do try { for (;;); } catch {} while (true)`, '✓✓✓', /^Line 2: This loop/],
  ['for (let t = 0; t < 6; t++)\n  for (let i = 0; i < 9; t++);', '', /^Line 2: This loop/],
  ['for (let t = 0; t < 6; )\n  for (let i = 0; i < 9; i++);', '', /^Line 1: This loop/],
  [
    `${ROWS}for (let i = 0; i < 768; i--) rows.push(new Array(2304).fill(0))`,
    '',
    /^Line 2: .*100 million numbers/,
  ],
  [`${ROWS}for (;;) rows.push(new Float32Array(768 * 2304))`, '', /^Line 2: .*100 million numbers/],
  [`${ROWS}for (;;) rows.push(tf.zeros([4096, 4096]))`, '', /^Line 2: .*500 MB of tensors/],
  [`${ROWS}const b = bias.arraySync();\nfor (;;) [].push(...b)`, '', /^Line 3: .*100 million numbers/],
  ['\nArray.from({ length: 1e6 }, () => new Float32Array(2304))', '', /^Line 2: .*100 million numbers/],
  ...[
    'tf.ones([768, 768, 768])',
    'tf.zeros([768, 768, 768], "int32")',
    'tf.randomNormal([768, 768, 768])',
    'weight.expandDims(0).tile([768, 1, 1])',
    'weight.expandDims(2).mul(bias)',
    'tf.ones([3e4, 1]).matMul(tf.ones([1, 3e4]))',
    'new Float64Array(1e9)',
  ].map((code) => [`\n${code}`, '', /^Line 2: .*500 MB of tensors/]),
  ['new Array(2e9).fill(0)', '', /^Line 1: .*100 million numbers/],
])('%j is stopped at its line, and no step is blamed', async (code, expected, error) => {
  const report = await check(code);
  expect(report.error).toMatch(error);
  expect(marks(report)).toBe(expected);
});

test('a slow loop is stopped by the clock, and what it printed is kept', async () => {
  let time = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (time += 1000));
  const report = await check('console.log(1);\nwhile (true) bias.relu();').finally(() => clock.mockRestore());
  expect(report).toMatchObject({
    printed: ['1'],
    error: expect.stringMatching(/^Line 2: .*after 5 seconds/),
  });
});

test.each([
  [
    'outer: for (const a of [1, 2]) for (const b of [3, 4]) { console.log(a, b); continue outer }',
    ['1 3', '2 3'],
  ],
  ['let n = 0; if (n) while (n) n--; else do n++; while (n < 3)\nconsole.log(n)', ['3']],
  ['for (var n = 0; n < 2; n++); for (const key in { a: 1 }) console.log(key, n) // end', ['a 2']],
  ['function f() { for (;;) return[...[1], Math.max(...[2, 3])] } console.log(f())', ['[1, 3]']],
  [
    'const f = (a) => ({ b: a?.c().d }); console.log(f().b, "while (true) {}")',
    ['undefined while (true) {}'],
  ],
  ['const f = () => { const a = []; a[0] = a; return a.slice() }; console.log(f().length)', ['1']],
])('guarding does not change what %j does', async (code, printed) => {
  expect(await check(code)).toMatchObject({ printed, error: undefined });
});

test('what the code prints is kept, up to a limit', async () => {
  const { printed } = await check(
    'console.log(x, weight.shape); tf.scalar(7).print(); for (let n = 0; n < 99; n++) console.log(n);',
  );
  expect(printed[0]).toBe('Tensor [2, 3, 768] [768, 2304]');
  expect(printed[1]).toContain('7');
  expect(printed).toHaveLength(20);
});
