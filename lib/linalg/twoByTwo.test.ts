import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyMatrix } from '@/tests/arbitraries';
import { apply, identity, matricesAgree, multiply, scale, vectorsAgree } from './matrix';
import { fixedDirections, inverse, rotation, stretches } from './twoByTwo';

it('sends each stretch direction to its half-axis', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), (matrix) =>
      stretches(matrix).every(({ factor, from, to }) => vectorsAgree(apply(matrix, from), scale(to, factor))),
    ),
  );
});

it('finds the golden ratio as the stretch of a unit shear', () => {
  expect(
    stretches([
      [1, 1],
      [0, 1],
    ])[0].factor,
  ).toBeCloseTo((1 + Math.sqrt(5)) / 2, 12);
});

it('only scales a fixed direction', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), (matrix) => {
      const fixed = fixedDirections(matrix);
      fc.pre(fixed !== 'all' && fixed.length > 0);
      return fixed.every(({ factor, direction }) =>
        vectorsAgree(apply(matrix, direction), scale(direction, factor)),
      );
    }),
  );
});

it('counts fixed directions, also for a defective matrix', () => {
  expect(
    fixedDirections([
      [-2, -2],
      [2, 2],
    ]),
  ).toHaveLength(1);
  expect(
    fixedDirections([
      [2, -1],
      [0, 1],
    ]),
  ).toHaveLength(2);
  expect(fixedDirections(rotation(1))).toEqual([]);
  expect(fixedDirections(identity(2))).toBe('all');
});

it('undoes a map with its inverse, and has none for a matrix that is singular up to rounding', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), (matrix) => {
      fc.pre(inverse(matrix) !== undefined);
      return matricesAgree(multiply(inverse(matrix), matrix), identity(2));
    }),
  );
  expect(
    inverse([
      [0.1, 0.3],
      [0.7, 2.1],
    ]),
  ).toBeUndefined();
});
