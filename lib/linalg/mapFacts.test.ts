import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toEntries } from '@/lib/numbers/entry';
import { anyMatrix } from '@/tests/arbitraries';
import { mapFacts } from './mapFacts';
import { apply, multiply, scale, sum, vectorsAgree } from './matrix';

/** With the power of ten multiplied back in. */
function factsOf(matrix, write = toEntries) {
  const { rank, power, determinant, singularValues, fixed } = mapFacts([write(matrix)]);
  return {
    rank,
    determinant: determinant && determinant.value * 10 ** determinant.power,
    exactDeterminant: determinant?.exact,
    singularValues: scale(singularValues, 10 ** power),
    fixed: fixed?.map((space) => ({ ...space, factor: space.factor * 10 ** power })),
  };
}
const asIrrational = (matrix) =>
  matrix.map((row) => row.map((entry) => ({ text: `${entry}*exp(1e-10)`, value: entry * Math.exp(1e-10) })));
const spaces = (matrix) =>
  factsOf(matrix).fixed.map(({ factor, directions }) => [Number(factor.toFixed(6)), directions.length]);

describe('the facts of a map', () => {
  it('sees a collapse that rounding hides, with fractions or without', () => {
    const matrix = [
      [0.1, 0.3],
      [0.7, 2.1],
    ];
    for (const facts of [factsOf(matrix, asIrrational), factsOf(matrix)]) {
      expect(facts).toMatchObject({
        rank: 1,
        determinant: 0,
        singularValues: [expect.closeTo(Math.sqrt(5)), 0],
      });
    }
  });

  it('gives no determinant for a map between sizes', () => {
    expect(
      factsOf([
        [3, 2, 2],
        [2, 3, -2],
      ]),
    ).toEqual({ rank: 2, singularValues: [expect.closeTo(5, 9), expect.closeTo(3, 9)] });
  });

  it('finds fixed directions, however they repeat', () => {
    expect(
      spaces([
        [-2, -2],
        [2, 2],
      ]),
    ).toEqual([[0, 1]]);
    expect(
      spaces([
        [0, -1],
        [1, 0],
      ]),
    ).toEqual([]);
    expect(
      spaces([
        [0, -1, 0],
        [1, 0, 0],
        [0, 0, 1],
      ]),
    ).toEqual([[1, 1]]);
    expect(
      spaces([
        [2, 1, 1],
        [1, 2, 1],
        [1, 1, 2],
      ]),
    ).toEqual([
      [4, 1],
      [1, 2],
    ]);
    expect(
      spaces([
        [1e6, 0, 0, 0],
        [0, 1, 0, 0],
        [0, 0, 2, 0],
        [0, 0, 0, 3],
      ]),
    ).toEqual([
      [1e6, 1],
      [3, 1],
      [2, 1],
      [1, 1],
    ]);
    // One Jordan block: the companion matrix of (t − 1)³.
    expect(
      spaces([
        [0, 1, 0],
        [0, 0, 1],
        [1, -3, 3],
      ]),
    ).toEqual([[1, 1]]);
    // Its characteristic polynomial is t (t² − t + 2). Plain QR iteration never ends on it.
    expect(
      spaces([
        [1, 1, 1],
        [0, 0, 1],
        [-1, -1, 0],
      ]),
    ).toEqual([[0, 1]]);
    expect(spaces([[-3]])).toEqual([[-3, 1]]);
  });

  it('obeys the laws of determinants, singular values and eigenvectors', () => {
    const pair = fc
      .integer({ min: 1, max: 5 })
      .chain((size) => fc.tuple(anyMatrix(size, size), anyMatrix(size, size)));
    fc.assert(
      fc.property(pair, ([a, b]) => {
        const { exactDeterminant, determinant, singularValues, fixed } = factsOf(a);
        expect(
          factsOf(multiply(a, b)).exactDeterminant.equals(exactDeterminant.mul(factsOf(b).exactDeterminant)),
        ).toBe(true);
        expect(determinant).toBeCloseTo(exactDeterminant.valueOf(), 6);
        expect(sum(singularValues.map((value) => value ** 2))).toBeCloseTo(
          sum(a.flat().map((value) => value ** 2)),
          8,
        );
        if (a.length % 2 === 1) expect(fixed.length).toBeGreaterThan(0);
        for (const { factor, directions } of fixed) {
          expect(
            directions.every((direction) =>
              vectorsAgree(apply(a, direction), scale(direction, factor), 1e-5),
            ),
          ).toBe(true);
        }
      }),
    );
  });
});
