import { tensor } from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { attend, project, softmax } from '@/lib/attention/head';
import { rowOf, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { multiply, transpose } from '@/lib/linalg/matrix';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { editsOf } from '@/tests/gpt2/edits';
import { largestError, pytorch, reference } from '@/tests/gpt2/reference';
import { GPT2 } from './config';
import { fusedSpan, headSpan } from './heads';
import { planePoints } from './questions/plane';
import { PUBLISHED_TEXT } from './recorded/examples';

const { ask, engine } = openStarterModel();
const run = async (head, ...edits) =>
  (await ask('run', { texts: [PUBLISHED_TEXT], layer: 0, head, edits: editsOf(...edits) })).sentences[0];
const difference = (a, b) => largestError(a.data, b.data);

test('Transformer Explainer’s published scores and weights', async () => {
  const { tokens, scores, weights } = await run(0);
  expect(tokens.map(({ id }) => id)).toEqual([6601, 32704, 795, 30132, 2985, 284]);
  expect(
    largestError(rowOf(scores, 5), [-9.5531, -13.40306, -9.53919, -12.24242, -13.97942, -25.28844]),
  ).toBeLessThan(1e-3);
  expect(
    largestError(rowOf(weights, 5), [0.24696, 0.15263, 0.24739, 0.17646, 0.14202, 0.03455]),
  ).toBeLessThan(1e-4);
});

test('an unequal batch agrees with PyTorch in all 2,304 columns', async () => {
  const { sentences } = await ask('run', { texts: reference.texts, layer: 0, head: 7 });
  sentences.forEach((sentence, index) => {
    const expected = pytorch[0][index];
    for (const role of 'qkv')
      expect(largestError(toMatrix(sentence[role]), expected[role])).toBeLessThan(1e-4);
    expect(largestError(toMatrix(sentence.weights), expected.weights[7])).toBeLessThan(1e-4);
  });
});

test('head 3 is columns 192, 960 and 1728 onwards, and its slices alone give its Q, K and V', async () => {
  expect([...'qkv'].map((role) => fusedSpan(GPT2, role, 3))).toEqual(
    [192, 960, 1728].map((start) => ({ start, length: 64 })),
  );
  const [sentence, { weight, bias }] = [await run(3), await ask('matrices', { texts: [], layer: 0 })];
  for (const role of 'qkv') {
    const span = fusedSpan(GPT2, role, 3);
    const byHand = project(toMatrix(sentence.x), toMatrix(sliceColumns(weight, span)), [
      ...bias.slice(span.start, span.start + 64),
    ]);
    expect(
      largestError(toMatrix(sliceColumns(sentence[role], headSpan(GPT2, role, 3))), byHand),
    ).toBeLessThan(1e-4);
  }
});

test('input coordinate 700 reaches head 0’s query', async () => {
  const [{ x }, { weight }] = [await run(0), await ask('matrices', { texts: [], layer: 0 })];
  const query = (row) =>
    engine.parameters
      .of('exact')
      .linear(tensor(row, [1, 768]), 'h.0.attn.c_attn')
      .dataSync()
      .slice(0, 64);
  const [before, after] = [query(rowOf(x, 0)), query(rowOf(x, 0).with(700, x.data[700] + 1))];
  const change = after.map((entry, index) => entry - before[index]);
  expect(largestError(change, rowOf(weight, 700).subarray(0, 64))).toBeLessThan(1e-4);
  expect(Math.max(...change)).toBeGreaterThan(0.1);
});

test.each([
  [4, 8],
  ['all', Math.sqrt(768)],
])('head %s divides its scores by %d, and mixes its own values', async (head, divisor) => {
  const sentence = await run(head);
  const expected = softmax([...rowOf(sentence.scores, 5)].map((score) => score / divisor));
  expect(largestError(rowOf(sentence.weights, 5), expected)).toBeLessThan(1e-5);
  const parts = [...'qkv'].map((role) => toMatrix(sliceColumns(sentence[role], headSpan(GPT2, role, head))));
  expect(largestError(toMatrix(sentence.output), attend(...parts, { mask: 'causal' }).output)).toBeLessThan(
    1e-4,
  );
});

describe('edits', () => {
  test('the identity leaves x plus the bias, and for W_V changes no attention weight', async () => {
    const [before, after] = [await run(2), await run(2, '0.*:v:identity')];
    const { bias } = await ask('matrices', { texts: [], layer: 0 });
    expect(after.v.data[768 + 130]).toBeCloseTo(before.x.data[768 + 130] + bias[1536 + 130], 6);
    expect(after.weights).toEqual(before.weights);
    expect(difference(after.output, before.output)).toBeGreaterThan(0.01);
  });

  test('swapping W_Q and W_K transposes the scores', async () => {
    const [before, after] = [await run(2), await run(2, '0.2:qk:swap')];
    expect(largestError(toMatrix(after.scores), transpose(toMatrix(before.scores)))).toBeLessThan(1e-4);
  });

  test('dropping the key bias changes scores and no attention weight', async () => {
    const [before, after] = [await run(2), await run(2, '*.*:k:nobias')];
    expect(difference(after.scores, before.scores)).toBeGreaterThan(0.1);
    expect(difference(after.weights, before.weights)).toBeLessThan(1e-5);
  });

  test('an edit of one head leaves the others as they were', async () => {
    const edits = ['0.2:q:identity', '0.2:k:3', '0.2:v:nobias', '0.2:qk:swap', '0.2:q:plane:0,1;1,0'];
    for (const head of [1, 3]) expect((await run(head, ...edits)).output).toEqual((await run(head)).output);
  });

  test('a map of the plane changes the scores just as it moves the drawn queries', async () => {
    const [before, after] = [await run(2), await run(2, '0.2:q:plane:2,1;-1,0')];
    const { queries, keys } = planePoints(
      ...[...'qk'].map((role) => sliceColumns(before[role], headSpan(GPT2, role, 2))),
      before.scores,
    );
    const shift = multiply(
      multiply(queries, [
        [1, 1],
        [-1, -1],
      ]),
      transpose(keys),
    );
    // Softmax ignores what a row's scores have in common, and so does the plane.
    const fromFirst = (rows) => rows.map((row) => row.map((entry) => entry - row[0]));
    const change = toMatrix(after.scores).map((row, at) =>
      row.map((score, key) => score - rowOf(before.scores, at)[key]),
    );
    expect(largestError(fromFirst(change), fromFirst(shift))).toBeLessThan(1e-3);
    expect(Math.max(...shift.flat())).toBeGreaterThan(1);
  });

  test('the edited weights and bias give the edited results', async () => {
    const edits = ['0.2:q:identity', '0.*:k:-2', '0.2:qk:swap', '0.2:q:plane:0,1;1,0', '0.5:v:nobias'];
    const sentence = await run(2, ...edits);
    const { weight, bias } = await ask('matrices', {
      layer: 0,
      texts: [PUBLISHED_TEXT],
      edits: editsOf(...edits),
    });
    const [fused] = project([[...rowOf(sentence.x, 4)]], toMatrix(weight), [...bias]);
    expect(
      largestError(
        fused,
        [...'qkv'].map((role) => [...rowOf(sentence[role], 4)]),
      ),
    ).toBeLessThan(1e-4);
  });

  test('edits that overflow are refused, and one token has no plane to change', async () => {
    await expect(run(0, ...Array(15).fill('0.0:q:1000'))).rejects.toThrow(/too large for float32/);
    const lone = async (...edits) =>
      (await ask('run', { texts: ['', 'The'], layer: 0, head: 0, edits: editsOf(...edits) })).sentences;
    expect(await lone('0.0:q:plane:0,1;-1,0')).toEqual(await lone());
  });
});

test('empty text, spaces, other scripts and <|endoftext|> give finite numbers', async () => {
  const texts = ['', '   ', 'café 🙂 你好', '<|endoftext|>'];
  const { sentences } = await ask('run', { texts, layer: 0, head: 0 });
  expect(sentences.map(({ q }) => q.rows)).toEqual([0, 3, 9, 1]);
  expect(sentences.every(({ output }) => output.data.every(Number.isFinite))).toBe(true);
});

test('a layer or head that does not exist is refused', async () => {
  await expect(ask('run', { texts: ['a'], layer: 12, head: 0 })).rejects.toThrow(/no layer 12.*0 to 11/);
  await expect(ask('run', { texts: ['a'], layer: 0, head: -1 })).rejects.toThrow(/no head -1/);
});
