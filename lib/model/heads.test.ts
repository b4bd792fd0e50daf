import { expect, test } from 'vitest';
import { GPT2 } from './config';
import { fusedSpan, fusedWidth, headSpan } from './heads';

test('queries that share keys use the same columns of a narrower K', () => {
  const grouped = { ...GPT2, width: 576, heads: 9, keyHeads: 3 };
  expect([0, 2, 3, 8].map((head) => headSpan(grouped, 'k', head).start)).toEqual([0, 0, 64, 128]);
  expect(fusedSpan(grouped, 'v')).toEqual({ start: 576 + 192, length: 192 });
  expect(fusedWidth(grouped)).toBe(576 + 2 * 192);
});
