import { decode, encode } from 'gpt-tokenizer/encoding/r50k_base';
import { expect, it } from 'vitest';
import { tellingWord } from './tellingWord';

const tokensOf = (text) => encode(text).map((id) => ({ id, text: decode([id]) }));

it.each([
  ['A bat flew into the cave.', 'He swung his bat at the ball.', ' bat'],
  ['The bat flew into the cave', 'The bat hit the ball', ' bat'],
  ['She sat by the river bank', 'She paid cash into the bank', ' bank'],
  ['She sat by the river bank', 'She sat by the savings bank', ' bank'],
  ['Look at the sky.', 'Pass the salt.', ' the'],
  ['Go.', 'Stop.', '.'],
  ['Yes', 'No', undefined],
])('“%s” and “%s” are compared at “%s”', (first, second, word) => {
  expect(tellingWord(tokensOf(first), tokensOf(second))).toBe(word && encode(word)[0]);
});
