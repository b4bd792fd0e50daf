import { expect, test } from 'vitest';
import { readTypedWhole } from './whole';

const read = (text) => readTypedWhole(text, 1, 2_000_000);

test.each([
  [' 768 ', 768],
  ['2,304', 2304],
  ['2\u202f304', 2304],
  ['1,048,576', 1_048_576],
  ['７６８', 768],
  ['2000000', 2_000_000],
])('“%s” is typed for %i', (text, value) => expect(read(text)).toBe(value));

test.each(['', '0', '-3', '2.5', '2,5', '0,500', '1.024', '12,34', '2000001', '1e3', '128k', '10²', 'ten'])(
  '“%s” is refused',
  (text) => expect(read(text)).toBeUndefined(),
);
