import '@tensorflow/tfjs-core/dist/register_all_gradients';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, test } from 'vitest';
import { startWasmBackend } from './wasm';
import { multiply, range, sum, transpose } from '@/lib/linalg/matrix';
import { largestError } from '@/tests/gpt2/reference';
import { batchedMatMul } from './tensors';

beforeAll(startWasmBackend);

// The backend's fused product is silently wrong for some batches, so this one is tested at a real head's width.
test.each([
  { rows: 3, keys: 5, groups: 4 },
  { rows: 3, keys: 5, groups: 2 },
  { rows: 40, keys: 50, groups: 4 },
  { rows: 40, keys: 50, groups: 2 },
])('a batched product and its gradient are those of each matrix alone: %j', ({ rows, keys, groups }) => {
  const [q, k] = [
    tf.randomUniform([4, rows, 64], -1, 1, 'float32', 1),
    tf.randomUniform([groups, keys, 64], -1, 1, 'float32', 2),
  ];
  const keysOf = (head) => k.arraySync()[Math.floor((head * groups) / 4)];
  const expected = q.arraySync().map((queries, head) => multiply(queries, transpose(keysOf(head))));
  expect(largestError(batchedMatMul(q, k, { transposeB: true }).arraySync(), expected)).toBeLessThan(1e-4);
  expect(largestError(batchedMatMul(q, tf.transpose(k, [0, 2, 1])).arraySync(), expected)).toBeLessThan(1e-4);

  const gradient = tf.grad((queries) => tf.sum(batchedMatMul(queries, k, { transposeB: true })))(q);
  const sumsOfKeys = range(4).map((head) => range(rows).map(() => transpose(keysOf(head)).map(sum)));
  expect(largestError(gradient.arraySync(), sumsOfKeys)).toBeLessThan(1e-4);
});
