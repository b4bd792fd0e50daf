import { expect, test } from 'vitest';
import { reference } from '@/tests/smollm2/reference';
import { SMOLLM2_MODEL } from './model';

const { tokenizer } = SMOLLM2_MODEL;

test.each([
  ...reference.awkwardTexts,
  { text: 'The Eiffel Tower is in the city of', ids: [504, 414, 46682, 18669, 314, 281, 260, 2240, 282] },
])('$text has the ids that Hugging Face gives it', ({ text, ids }) => {
  expect(tokenizer.tokenize(text).map(({ id }) => id)).toEqual(ids);
  expect(tokenizer.textOf(ids)).toBe(text);
});

test('a character that has no token is named, and not dropped', () => {
  expect(() => tokenizer.tokenize('a\u0004b')).toThrow('no token for the character U+0004');
});
