import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordOffers } from './offers';

const offers = ([light, lightKept], exact) => [
  { precision: 'light', bytes: light, keptBytes: lightKept, pieces: [] },
  { precision: 'exact', bytes: exact, keptBytes: exact, pieces: [] },
];
const names = (...sizes) => wordOffers(offers(...sizes)).choices.map(({ name }) => name);

test('a site that has the light model names each download', () => {
  expect(names([136e6, 136e6], 498e6)).toEqual([
    'Load 136 MB: the light model',
    'Load 498 MB: the exact model',
  ]);
  expect(names([0, 0], 263e6)).toEqual(['Use the light model', 'Load 263 MB: the exact model']);
});

test('where the light model is made from the exact download, that is said once', () => {
  expect(wordOffers(offers([490e6, 133e6], 490e6))).toMatchObject({
    download: 'Either model is a download of about 490 MB.',
    choices: [
      { name: 'Load and keep 133 MB: the light model' },
      { name: 'Load and keep 490 MB: the exact model' },
    ],
  });
});

test('no two buttons show the same size, and either model can be had', () => {
  const bytes = fc.oneof(
    fc.constantFrom(0, 49_152, 28.4e6, 28.41e6, 490e6),
    fc.integer({ min: 1, max: 6e8 }),
  );
  fc.assert(
    fc.property(bytes, bytes, fc.constantFrom(0.27, 1), (light, exact, share) => {
      const { choices } = wordOffers(offers([light, light * share], exact));
      const sizes = choices.flatMap(({ name }) => name.match(/[\d.]+ [kMG]B/g) ?? []);
      expect(new Set(sizes).size).toBe(sizes.length);
      expect(choices.flatMap(({ downloads }) => downloads.map(({ precision }) => precision))).toEqual([
        'light',
        'exact',
      ]);
    }),
  );
});
