import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { softmax } from '@/lib/attention/head';
import { gridOf, toMatrix } from '@/lib/linalg/grid';
import { matricesAgree, multiply, range, transpose } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { planePoints } from './plane';
import { spectrumOf } from './spectrum';

const pointsOf = (q, k) => planePoints(q, k, gridOf(multiply(toMatrix(q), transpose(toMatrix(k)))));

function randomMatrix(seed, rows, columns) {
  const { fraction } = seededRandom(seed);
  return range(rows).map(() => range(columns).map(() => 2 * fraction() - 1));
}

test('a head that is two numbers wide fits the plane whole, with the same attention weights', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 12 }), async (seed, tokens) => {
      const [q, k] = [randomMatrix(seed, tokens, 2), randomMatrix(seed + 1, tokens, 2)];
      const scores = multiply(q, transpose(k));
      const { queries, keys, share } = pointsOf(gridOf(q), gridOf(k));
      expect(share).toBeCloseTo(1, 6);
      expect(matricesAgree(multiply(queries, transpose(keys)).map(softmax), scores.map(softmax), 1e-5)).toBe(
        true,
      );
    }),
  );
});

test.each([
  [9, 64],
  [150, 64],
  [150, 768],
])('for %i tokens of width %i, the plane is as good as any can be (Eckart–Young)', async (tokens, width) => {
  // As in a real head, some directions matter more than others.
  const q = randomMatrix(1, tokens, width).map((row) => row.map((entry, at) => entry / Math.sqrt(at + 1)));
  const k = new Matrix(randomMatrix(2, tokens, width)).add(0.5);
  const centred = new Matrix(q).mmul(k.clone().subRowVector(k.mean('column')).transpose());
  const [first, second] = new SingularValueDecomposition(centred).diagonal;
  const total = centred.norm() ** 2;

  const { queries, keys, share } = pointsOf(gridOf(q), gridOf(k.to2DArray()));
  expect(share).toBeCloseTo((first ** 2 + second ** 2) / total, 4);
  expect(Matrix.sub(centred, multiply(queries, transpose(keys))).norm() ** 2 / total).toBeCloseTo(
    1 - share,
    4,
  );
});

test('equal scores put every token at the origin', async () => {
  const same = gridOf(range(100).map(() => range(64).fill(3)));
  const { queries, keys } = pointsOf(same, same);
  expect([...queries, ...keys].flat().every((entry) => entry === 0)).toBe(true);
});

test.each([10, 64, 80])('the spectrum finds rank %i where that is the rank', async (width) => {
  const values = spectrumOf(gridOf(randomMatrix(3, 130, width)), gridOf(randomMatrix(4, 130, width)));
  expect(values).toHaveLength(1.5 * width);
  expect(values.filter((value) => value > 1e-9)).toHaveLength(width);
});
