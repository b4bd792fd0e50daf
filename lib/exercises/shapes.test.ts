import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axesOf, diagnoseShape, readShape } from './shapes';

const SIZES = { B: 2, T: 5, S: 7, d_model: 768, d_k: 64, h: 12 };
const sizesOf = (text, rank = 3) => readShape(text, SIZES, rank).axes?.map(({ size }) => size);

test.each([
  '(B, T, S)',
  '[b,t,s]',
  'B x T x S',
  'BxTxS',
  'B × T × S',
  'B*T*S',
  'b t s',
  'B by T by S',
  '[B][T][S]',
  '(B, T, S,)',
  '2x5x7',
  '(2, T, 7)',
  'torch.Size([2, 5, 7])',
  '[batch, seq, S]',
  '（Ｂ，Ｔ，Ｓ）',
])('%s is (2, 5, 7)', (text) => {
  expect(sizesOf(text)).toEqual([2, 5, 7]);
});

test.each([
  '(B, T, 3*d_model)',
  'B, T, 3 d_model',
  '[2,5,2304]',
  '(2, 5, 2,304)',
  '2 × 5 × 2,304',
  'B x T x 3·768',
  '(B, T, 3×h×dk)',
  'B T 3*d_{model}',
])('%s is (2, 5, 2304)', (text) => {
  expect(sizesOf(text)).toEqual([2, 5, 2304]);
});

test('a comma between axes is not taken for a thousands mark', () => {
  expect(sizesOf('[2,5,768]')).toEqual([2, 5, 768]);
  expect(sizesOf('5,768', 2)).toEqual([5, 768]);
});

test.each([
  ['', /blank/],
  ['()', /blank/],
  ['(B, T', /bracket/],
  ['B, T,', /missing/],
  ['B x', /missing/],
  ['B, Z', /“z” is not a size/],
  ['B, 2.5', /“2.5” is not a size/],
  ['B, constructor', /not a size/],
  ['1,'.repeat(100), /limit is 120/],
])('“%s” is not yet a shape', (text, problem) => {
  expect(readShape(text, SIZES).problem).toMatch(problem);
});

test('no text makes the reader throw', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => Object.keys(readShape(text, SIZES)).length === 1),
  );
});

test.each([
  ['B, T', /3 axes, and you gave 2/],
  ['T, B, S', /wrong axes/],
  ['B, T, d_k', /Axis 3 of 3/],
])('%s is diagnosed', (shape, message) => {
  expect(diagnoseShape(axesOf(shape, SIZES), { shape: 'B, T, S' }, SIZES)).toMatch(message);
});
