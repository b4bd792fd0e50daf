import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { identity } from '@/lib/linalg/matrix';
import { determinant, inverse } from '@/lib/linalg/twoByTwo';
import pytorch from '@/tests/fixtures/induction.json';
import { SEQUENCES, VOCABULARY, WORD_VECTORS, countContinued, rowRotation, runCircuit } from './induction';
import { strongest } from './rows';

const LIST = [...VOCABULARY, 'lamp'];
const near = (rows, digits = 9) => rows.flat().map((entry) => expect.closeTo(entry, digits));

test.each(Object.entries(pytorch))('agrees with PyTorch: %s', (_, { words, changes, ...expected }) => {
  const { first, second, probabilities } = runCircuit(words, changes);
  expect(first.weights.flat()).toEqual(near(expected.first));
  expect(second.weights[0]).toEqual(near(expected.second));
  expect(probabilities).toEqual(near(expected.probabilities));
});

test('all 72 lists are continued with the word that followed the earlier copy', () => {
  expect(new Set(SEQUENCES.map(String)).size).toBe(72);
  for (const words of SEQUENCES) {
    const [, followed] = words.join(' ').match(new RegExp(`${words[4]} (\\w+)`));
    expect(runCircuit(words).predicted).toEqual([followed]);
  }
  expect(countContinued({})).toBe(72);
});

describe('what the chapter says in words', () => {
  test('the identity attends to the token itself, and a rotation by −60° to the one before', () => {
    const attended = (wq) => runCircuit(LIST, { wq }).first.weights.flatMap(strongest);
    expect(attended(identity(2))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(attended(rowRotation(-60))).toEqual([0, 0, 1, 2, 3, 4]);
  });

  test('the note of “river” is almost the vector of “lamp”', () => {
    const [x, y] = runCircuit(LIST).first.output[2];
    expect(Math.hypot(x - WORD_VECTORS[0][0], y - WORD_VECTORS[0][1])).toBeLessThan(0.1 * Math.hypot(x, y));
  });

  test.each([
    ['keys that read the word', { keysRead: 'word' }],
    [
      'an ablated head 1',
      {
        wv: [
          [0, 0],
          [0, 0],
        ],
      },
    ],
    ['values rotated by 90°', { wv: rowRotation(90) }],
  ])('with %s, the model only repeats the last word', (_, changes) => {
    expect(runCircuit(LIST, changes).predicted).toEqual(['lamp']);
    expect(countContinued(changes)).toBe(0);
  });

  test('the inverse of any value matrix restores every attention weight', () => {
    const row = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 2, maxLength: 2 });
    const invertible = fc.tuple(row, row).filter((matrix) => determinant(matrix) !== 0);
    fc.assert(
      fc.property(invertible, (wv) => {
        const { second } = runCircuit(LIST, { wv, wk: inverse(wv) });
        expect(second.weights[0]).toEqual(near(pytorch.working.second));
      }),
    );
  });
});
