import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEntry, anyMatrix, anyVector } from '@/tests/arbitraries';
import { add, apply, column, norm, scale, vectorsAgree } from './matrix';
import { affine, sumTest, twist } from './rules';

test('a matrix respects adding and scaling', () => {
  fc.assert(
    fc.property(anyMatrix(2, 3), anyVector(3), anyVector(3), anyEntry, (w, x, y, c) => {
      const rule = affine(w, [0, 0]);
      expect(sumTest(rule, x, y).gap).toBe(0);
      expect(vectorsAgree(rule(scale(x, c)), scale(rule(x), c))).toBe(true);
    }),
  );
});

test('an output is the input’s walk, taken along the columns', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), anyVector(2), (w, x) =>
      vectorsAgree(apply(w, x), add(scale(column(w, 0), x[0]), scale(column(w, 1), x[1]))),
    ),
  );
});

test('a shift breaks the sum by exactly its own length', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), anyVector(2), anyVector(2), anyVector(2), (w, shift, x, y) => {
      expect(sumTest(affine(w, shift), x, y).gap).toBeCloseTo(norm(shift));
    }),
  );
});

test('a twist turns twice as far at twice the distance, so it is not linear', () => {
  const { addedFirst, mappedFirst } = sumTest(twist(Math.PI / 2), [1, 0], [1, 0]);
  expect(vectorsAgree(addedFirst, [-2, 0])).toBe(true);
  expect(vectorsAgree(mappedFirst, [0, 2])).toBe(true);
});
