import { expect, test } from 'vitest';
import { reference } from '@/tests/gpt2/reference';
import { GPT2_MODEL } from './model';

const { tokenizer } = GPT2_MODEL;
const ids = (text) => tokenizer.tokenize(text).map(({ id }) => id);
const labels = (text) => tokenizer.tokenize(text).map(({ label }) => label);

test('the cases of tiktoken’s own tests', () => {
  expect(ids('hello world')).toEqual([31373, 995]);
  expect(ids('000000000')).toEqual([10535, 830]);
});

test.each(reference.awkwardTexts)(
  '$text has the ids that Hugging Face gives it',
  ({ text, ids: expected }) => {
    expect(ids(text)).toEqual(expected);
    for (const label of labels(text)) expect(label).toMatch(/^[^\s\p{C}\uFFFD]/u);
  },
);

test('a token that is part of a character says which, and which part', () => {
  expect(labels('café 🙂 你好')).toEqual(['c', 'af', 'é', '🙂', '␣', '你 1/2', '你 2/2', '好 1/2', '好 2/2']);
  expect(labels('a  b\n<|endoftext|>')).toEqual(['a', '␣', 'b', '↵', '<|endoftext|>']);
});

test('a token by itself has its text, or else is labelled by its bytes', () => {
  expect([5335, 198, 447, 50256].map((id) => tokenizer.tokenOf(id))).toEqual([
    { id: 5335, text: ' Mary', label: 'Mary' },
    { id: 198, text: '\n', label: '↵' },
    { id: 447, text: '\uFFFD', label: '<E2 80>' },
    { id: 50256, text: '<|endoftext|>', label: '<|endoftext|>' },
  ]);
});

test('a batch over a limit is refused with the count and the limit', () => {
  expect(tokenizer.tokenizeBatch([' a'.repeat(1000), ' a'.repeat(24)]).flat()).toHaveLength(1024);
  expect(() => tokenizer.tokenizeBatch([' a'.repeat(1000), ' a'.repeat(25)])).toThrow(/1,025 tokens.*1,024/);
  expect(() => tokenizer.tokenizeBatch(Array(9).fill('a'))).toThrow(/9 sentences.*8/);
  expect(() => tokenizer.tokenizeBatch(['x'.repeat(64_000)])).toThrow(/8,000 tokens or so.*1,024/);
  expect(() => tokenizer.tokenizeBatch(['x'.repeat(5e6)])).toThrow(/5,000,000 characters.*1,024 tokens/);
});
