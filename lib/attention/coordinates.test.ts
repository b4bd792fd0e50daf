import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identity, matricesAgree, multiply } from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { anyMatrix } from '@/tests/arbitraries';
import { changeCoordinates } from './coordinates';
import { runHead } from './head';
import { TOY } from './toyHead';

test('a change of coordinates moves the queries and leaves every score alone', () => {
  const invertible = anyMatrix(2, 2).filter((a) => determinant(a) !== 0);
  fc.assert(
    fc.property(anyMatrix(4, 3), anyMatrix(3, 2), anyMatrix(3, 2), invertible, (x, wq, wk, a) => {
      const head = { x, wq, wk, wv: identity(3) };
      const [before, after] = [runHead(head), runHead({ ...head, ...changeCoordinates(head, a) })];
      expect(matricesAgree(after.q, multiply(before.q, a))).toBe(true);
      expect(matricesAgree(after.scores, before.scores, 1e-7)).toBe(true);
    }),
  );
});

test('a matrix with no inverse is refused', () => {
  expect(() =>
    changeCoordinates(TOY, [
      [1, 2],
      [2, 4],
    ]),
  ).toThrow(/must have an inverse/);
});
