import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyMatrix, anyVector } from '@/tests/arbitraries';
import { runLayers } from './layers';
import { apply, identity, matricesAgree, multiply, vectorsAgree } from './matrix';
import { inverse } from './twoByTwo';

test('with no bend, two layers are their product', () => {
  fc.assert(
    fc.property(anyMatrix(4, 3), anyMatrix(2, 4), anyVector(3), (first, second, x) =>
      vectorsAgree(runLayers({ first, second, bend: 0 }, x).output, apply(multiply(second, first), x)),
    ),
  );
});

test('three maps merge into the same one whichever pair goes first', () => {
  fc.assert(
    fc.property(anyMatrix(2, 3), anyMatrix(3, 4), anyMatrix(4, 2), (c, b, a) =>
      matricesAgree(multiply(multiply(c, b), a), multiply(c, multiply(b, a))),
    ),
  );
});

test('two steps are undone last step first', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), anyMatrix(2, 2), (a, b) => {
      fc.pre(inverse(a) !== undefined && inverse(b) !== undefined);
      return matricesAgree(multiply(multiply(inverse(a), inverse(b)), multiply(b, a)), identity(2), 1e-7);
    }),
  );
});

test('ReLU lets two layers find the distance between two numbers; without it they give zero', () => {
  const layers = {
    first: [
      [1, -1],
      [-1, 1],
    ],
    second: [[1, 1]],
  };
  fc.assert(
    fc.property(anyVector(2), (x) => {
      expect(runLayers({ ...layers, bend: 1 }, x).output[0]).toBeCloseTo(Math.abs(x[0] - x[1]));
      expect(runLayers({ ...layers, bend: 0 }, x).output[0]).toBeCloseTo(0);
    }),
  );
});
