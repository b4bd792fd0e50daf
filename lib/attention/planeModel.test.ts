import { polygonContains } from 'd3-polygon';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '@/lib/linalg/matrix';
import { swungTo } from '@/lib/linalg/twoByTwo';
import { winningRegions } from '@/lib/plane/regions';
import { centredView } from '@/lib/plane/view';
import numpy from '@/tests/fixtures/plane-model.json';
import { EMBEDDINGS, FIRST_SENTENCE, MAPS, SENTENCES, mostRead, runModel } from './planeModel';

const near = (vector) => vector.map((entry) => expect.closeTo(entry, 9));
const SOUNDS = { cat: 'meow', dog: 'woof', cow: 'moo', duck: 'quack' };

test.each(SENTENCES)('the $adjective $animal by the $place makes its own sound', (sentence) => {
  const run = runModel(sentence);
  expect([mostRead(run), run.ending]).toEqual([sentence.animal, SOUNDS[sentence.animal]]);
  expect(run.probability).toBeGreaterThan(0.95);
});

test('it agrees with the NumPy copy in scripts/reference/plane_model.py', () => {
  expect(numpy).toHaveLength(35);
  for (const { sentence, changed, weights, hidden, probabilities, ending } of numpy) {
    expect(runModel(sentence, { ...MAPS, ...changed })).toMatchObject({
      weights: near(weights),
      hidden: near(hidden),
      probabilities: near(probabilities),
      ending,
    });
  }
});

test('with no value carried, every animal says nothing', () => {
  const wv = [
    [0, 0],
    [0, 0],
  ];
  for (const sentence of SENTENCES) expect(runModel(sentence, { ...MAPS, wv }).ending).toBe('nothing');
});

const small = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
const point = fc.tuple(small, small);

test('a swung map sends its word to the point, and swings back to where it was', () => {
  const from = EMBEDDINGS[FIRST_SENTENCE.animal];
  fc.assert(
    fc.property(fc.tuple(point, point), point, (matrix, to) => {
      const swung = swungTo(matrix, from, to);
      expect(apply(swung, from)).toEqual(near(to));
      expect(swungTo(swung, from, apply(matrix, from))).toEqual(matrix.map(near));
    }),
  );
});

test('a point lies in the region of its highest score, and in no other', () => {
  const rows = fc.array(point, { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(rows, point, (scorers, [x, y]) => {
      // Off every border that numbers in tenths can make.
      const place = [x + Math.PI / 100, y + Math.E / 100];
      const scores = scorers.map(([a, b]) => a * place[0] + b * place[1]);
      const regions = winningRegions(scorers, centredView(5));
      const holding = regions.flatMap((region, at) =>
        region.length > 2 && polygonContains(region, place) ? [at] : [],
      );
      expect(holding).toEqual([scores.indexOf(Math.max(...scores))]);
    }),
  );
});
