import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMatrix } from '@/tests/arbitraries';
import { concatenate, split } from './concatenate';
import { multiply, shapeOf } from './matrix';

const anySize = fc.integer({ min: 1, max: 5 });
const anyCase = fc
  .tuple(anySize, anySize, anySize)
  .chain(([tokens, inputs, outputs]) =>
    fc.tuple(anyMatrix(tokens, inputs), fc.array(anyMatrix(inputs, outputs), { minLength: 3, maxLength: 3 })),
  );

test('concatenate, multiply once and split gives the three separate products', () => {
  fc.assert(
    fc.property(anyCase, ([x, parts]) => {
      expect(shapeOf(concatenate(parts))).toEqual([x[0].length, 3 * parts[0][0].length]);
      expect(split(multiply(x, concatenate(parts)), 3)).toEqual(parts.map((part) => multiply(x, part)));
    }),
  );
});

test('an uneven split is refused', () => {
  expect(() => split([[1, 2, 3, 4]], 3)).toThrow('Cannot cut 4 columns into 3 equal parts.');
});
