import { expect, test } from 'vitest';
import { gridOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { KvCache } from './cache';

/** Opens a sentence's layer, and gives the array that then holds its values. */
function remember(cache, tokens, edits = '') {
  const layer = cache.open(0, tokens, edits);
  layer.write('v', 0, gridOf(tokens.map((token) => [token])));
  return layer.read('v', 0, tokens.length).data;
}
const areFreed = (arrays) => arrays.map(({ length }) => length === 0);

test('a sentence is freed at once when it is forgotten, or when a longer one begins with it', () => {
  const cache = new KvCache();
  const arrays = [[1, 3], [4], [5], [6], [6, 7]].map((tokens) => remember(cache, tokens));
  expect(areFreed(arrays)).toEqual([true, false, false, true, false]);
});

test('so are forgotten edits, and never the unedited layer', () => {
  const cache = new KvCache();
  expect(areFreed(['', 'a', 'b', 'c', 'd'].map((edits) => remember(cache, [1], edits)))).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
});

test('typing in one long sentence does not displace another of its batch', () => {
  const cache = new KvCache();
  const versions = [range(600), ...range(3).map((last) => [...Array(400).fill(9), last])];
  expect(areFreed(versions.map((tokens) => remember(cache, tokens)))).toEqual([false, true, true, false]);
});
