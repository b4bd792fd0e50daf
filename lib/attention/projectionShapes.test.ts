import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, range, shapeOf, vectorsAgree } from '@/lib/linalg/matrix';
import { anyMatrix } from '@/tests/arbitraries';
import { rewrite } from './convention';
import { project } from './head';
import { projectionShapes } from './projectionShapes';

const anySize = fc.integer({ min: 1, max: 6 });
const ones = (rows, columns) => range(rows).map(() => Array(columns).fill(1));

test('the shapes are those of the real product', () => {
  fc.assert(
    fc.property(fc.record({ batch: anySize, tokens: anySize, dmodel: anySize, dk: anySize }), (sizes) => {
      const { input, weights, output, learned } = projectionShapes(sizes, false);
      const matrix = ones(...weights);
      const queries = range(input[0]).map(() => project(ones(input[1], input[2]), matrix));
      expect([queries.length, ...shapeOf(queries[0])]).toEqual(output);
      expect(learned).toBe(matrix.flat().length);
    }),
  );
});

test('GPT-2’s c_attn has 768 × 2304 weights and 2304 biases', () => {
  expect(projectionShapes({ batch: 1, tokens: 1, dmodel: 768, dk: 2304 }, true).learned).toBe(1_771_776);
});

test('each row of X W is what the column convention gives for that token alone', () => {
  const anyCase = fc
    .tuple(anySize, anySize, anySize)
    .chain(([tokens, inputs, outputs]) => fc.tuple(anyMatrix(tokens, inputs), anyMatrix(outputs, inputs)));
  fc.assert(
    fc.property(anyCase, ([x, w]) =>
      project(x, rewrite(w, 'col', 'row')).every((row, token) => vectorsAgree(row, apply(w, x[token]))),
    ),
  );
});
