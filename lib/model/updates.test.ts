import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowOf, toMatrix } from '@/lib/linalg/grid';
import { dot, range } from '@/lib/linalg/matrix';
import { openStarterModel } from '@/scripts/weights/starter-model';
import frozen from '@/tests/fixtures/gpt2/update-link-v1.json';
import { editsOf } from '@/tests/gpt2/edits';
import { largestError } from '@/tests/gpt2/reference';
import { writeLabLink } from './formats/link';
import { readLabLink } from './formats/readLink';
import { blobOf, jsonParts } from './formats/text';
import { TRAINING } from './limits';
import { isIntactUpdate, packVectors, vectorsOf } from './updates';

const { ask } = openStarterModel();

test('rounding moves no entry by more than a sixtieth of the largest', () => {
  const vector = fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 1 });
  fc.assert(
    fc.property(vector, vector, fc.constantFrom(1e-14, 1e-7, 1e-4), (ofA, ofB, size) => {
      const given = { a: ofA.map((entry) => entry * size), b: ofB.map((entry) => entry * size) };
      const packed = packVectors(given);
      expect(isIntactUpdate(packed)).toBe(true);
      for (const [name, rounded] of Object.entries(vectorsOf({ packed, factor: 1 })))
        expect(largestError(rounded, given[name])).toBeLessThanOrEqual(
          Math.max(...given[name].map(Math.abs)) / 60,
        );
    }),
  );
});

describe('a link with an update', () => {
  test('keeps its meaning', () => {
    const { inputs, faults } = readLabLink(frozen.link);
    const { layer, head, role } = inputs.edits[0];
    expect(faults).toEqual([]);
    expect([{ layer, head, role, ...vectorsOf(inputs.edits[0]) }]).toEqual(frozen.updates);
    expect(writeLabLink(inputs)).toBe(frozen.link);
  });

  test.each([
    ['cut short', frozen.link.slice(0, -40), /damaged or cut short/],
    ['in lower case', frozen.link.toLowerCase(), /damaged or cut short/],
    ['for one head', frozen.link.replace('9.*:', '9.3:'), /a map of another size/],
    ['for another model', frozen.link.replace('head=9', 'model=smollm2'), /a map of another size/],
    ['for every layer', frozen.link.replace('9.*:', '*.*:'), /belongs to one layer/],
  ])('is reported, and opens without it, if it is %s', (_, link, fault) => {
    expect(readLabLink(link)).toMatchObject({
      inputs: { edits: [], layer: 9 },
      faults: [expect.stringMatching(fault)],
    });
  });
});

test.each([
  { head: '*', start: 0, length: 768 },
  { head: 2, start: 128, length: 64 },
])('x W gains (x · a) b, with the a and b of the JSON: head $head', async ({ head, start, length }) => {
  const packed = packVectors({ a: range(768).map(Math.sin), b: range(length).map(Math.cos) });
  const update = { layer: 0, head, kind: 'update', role: 'k', factor: -0.5, packed };
  const request = (...edits) => ({ texts: ['The cat sat'], layer: 0, head: 2, edits });
  const [plain, edited] = [await ask('run', request()), await ask('run', request(update))];
  const [{ a, b }] = JSON.parse(await (await blobOf(jsonParts(edited))).text()).updates;
  const { x, k } = plain.sentences[0];
  const expected = toMatrix(k).map((row, token) =>
    row.map((entry, column) => entry + dot(toMatrix(x)[token], a) * (b[column - start] ?? 0)),
  );
  expect(largestError(toMatrix(edited.sentences[0].k), expected)).toBeLessThan(1e-4);

  // A scale before the update leaves it whole, and one after it scales it too.
  const [none, twice] = editsOf('0.*:k:0', '0.*:k:2');
  const { weight } = await ask('matrices', request(none, update, twice));
  expect(
    largestError(
      [...rowOf(weight, 5).subarray(768 + start, 768 + start + length)],
      b.map((entry) => 2 * a[5] * entry),
    ),
  ).toBeLessThan(1e-5);
});

test.each([
  [' a'.repeat(TRAINING.textTokens + 1), 'banana', `Training takes at most ${TRAINING.textTokens}`],
  ['The cat', 'a '.repeat(TRAINING.wordTokens + 1), `Training takes at most ${TRAINING.wordTokens}`],
  ['The cat', ' ', 'Type a word'],
  ['', 'banana', 'The sentence is empty'],
])('training refuses bad input before it needs the model (%#)', async (text, word, message) => {
  const map = { layer: 9, head: '*', role: 'v' };
  await expect(ask('training', { texts: [text], word, map })).rejects.toThrow(message);
});
