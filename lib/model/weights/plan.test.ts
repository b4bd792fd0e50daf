import { expect, test } from 'vitest';
import { GPT2_INVENTORY } from './gpt2/inventory';
import { plan } from './plan';

test('a site’s token pieces are spread among its matrices, and each is asked for once', async () => {
  const pieces = GPT2_INVENTORY.whole('light');
  const errands = await plan(pieces, [{ origin: 'site', has: async () => true }], new Set());
  const fetched = errands.map((errand) => errand.fetched);
  expect(fetched.map(({ name }) => name).sort()).toEqual(pieces.map(({ name }) => name).sort());
  const runs = fetched
    .map(({ rows }) => (rows ? 't' : ' '))
    .join('')
    .split(' ');
  expect(Math.max(...runs.map(({ length }) => length))).toBeLessThan(10);
});
