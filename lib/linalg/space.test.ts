import fc from 'fast-check';
import { SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { anyEntry, anyMatrix, anyVector } from '@/tests/arbitraries';
import {
  add,
  apply,
  identity,
  matricesAgree,
  multiply,
  norm,
  scale,
  transpose,
  vectorsAgree,
} from './matrix';
import { camera, lossOf, viewpointAlong } from './space';

const anyMap = fc.oneof(
  anyMatrix(2, 3),
  fc.tuple(anyVector(3), anyEntry).map(([row, factor]) => [scale(row, factor), row]),
  fc.constant([
    [0, 0, 0],
    [0, 0, 0],
  ]),
);

test('sliding along the lost direction changes the input and never the output', () => {
  fc.assert(
    fc.property(anyMap, anyVector(3), anyEntry, (w, x, amount) => {
      const { direction } = lossOf(w);
      expect(norm(direction)).toBeGreaterThanOrEqual(0.999);
      expect(vectorsAgree(apply(w, add(x, scale(direction, amount))), apply(w, x))).toBe(true);
    }),
  );
});

test('the rank is the number of singular values that ml-matrix finds above zero', () => {
  fc.assert(
    fc.property(anyMap, (w) => {
      const { diagonal } = new SingularValueDecomposition(transpose(w));
      expect(lossOf(w).rank).toBe(diagonal.filter((value) => value > 1e-9).length);
    }),
  );
});

test('a camera that looks along a direction sees it as a point, and distorts nothing else', () => {
  fc.assert(
    fc.property(anyVector(3), (direction) => {
      const lens = camera(viewpointAlong(direction));
      expect(norm(apply(lens, direction))).toBeCloseTo(0);
      expect(matricesAgree(multiply(lens, transpose(lens)), identity(2))).toBe(true);
    }),
  );
});

test('space is right-handed: from the third axis, the second is a quarter turn anticlockwise from the first', () => {
  expect(matricesAgree(camera({ turn: -90, tilt: 90 }), identity(3).slice(0, 2))).toBe(true);
});
