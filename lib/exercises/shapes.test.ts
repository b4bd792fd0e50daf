import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { axesOf, diagnoseShape, readShape } from './shapes';
import { wordsOf } from './findings';

const SIZES = { B: 2, T: 5, S: 7, d_model: 768, d_k: 64, d_v: 64, h: 12 };
const read = (text, wanted) => readShape(text, SIZES, axesOf(wanted.join(), SIZES));
const sizesOf = (text, wanted) => read(text, wanted).axes?.map(({ size }) => size);
const lines = (text) => text.raw[0].trim().split(/\n\s*/);

describe.each([
  [
    [2, 5, 7],
    lines`
    (B, T, S)
    [b,t,s]
    B x T x S
    BxTxS
    B X T X S
    B × T × S
    B*T*S
    B·T·S
    b t s
    B by T by S
    B; T; S
    [B][T][S]
    (B)(T)(S)
    {B, T, S}
    <B, T, S>
    (B, T, S,)
    B,T,S,
    (B, T, S).
    B, T, S)
    2x5x7
    (2, T, 7)
    torch.Size([2, 5, 7])
    TensorShape([2, 5, 7])
    shape=(2, 5, 7)
    scores.shape = [B, T, S]
    scores: B x T x S
    scores = B x T x S
    [batch, seq, S]
    (batch_size, seq_len, S)
    batch size, seq len, S
    （Ｂ，Ｔ，Ｓ）
    $B \times T \times S$
    \left(B,\, T,\, S\right)
    A \in \mathbb{R}^{B \times T \times S}
    ℝ^(B×T×S)
    (B, T, S) = (2, 5, 7)
    B x T x S = 2 x 5 x 7
    B, T, S = 2, 5, 7
    B=2, T=5, S=7
    (B = 2, T = 5, S = 7)`,
  ],
  [
    [2, 5, 2304],
    lines`
    (B, T, 3*d_model)
    B, T, 3 d_model
    B, T, 3d_model
    B, T, 3.d_model
    B, T, d_model x 3
    B, T, 3(d_model)
    [2,5,2304]
    (2, 5, 2,304)
    2,5,2,304
    2, 5, 2 304
    2, 5, 2.304
    2 × 5 × 2,304
    B x T x 3·768
    B x T x (3 x d model)
    B * T * 3 d_model
    B*T*(3*d-model)
    (B, T, 3×h×dk)
    B, T, 3hd_k
    B, T, h(d_k + d_k + d_v)
    B, T, 768+768+768
    B T 3*d_{model}
    B, T, 3 \cdot d_{\text{model}}
    B, T, 3*n_embd`,
  ],
  [
    [2, 5, 64],
    lines`
    (B, T, d_model/h)
    2,5,768/12
    B, T, d_model // n_heads
    B x T x d_model / h
    B T d_model / h
    B × T × (d_model ÷ h)
    B, T, \frac{d_{model}}{h}
    B, T, 2304/3/12
    B, T, 2304/(3*12)
    B, T, 3d_model/3h
    B, T, 1/12 * d_model
    B, T, 768/12 = 64
    B, T, 8²
    B, T, 2**6
    B, T, 100 - 30 - 6
    B, T, dₖ
    B, T, head_dim`,
  ],
  [
    [768, 2304],
    ['d_model × (3 × d_model)', 'd_model x 3d_model', '768,2,304', '(768) x (3 x 768)'],
  ],
  [
    [768, 768],
    ['hd_v, d_model', 'h d_v x d_model', '(h × d_v) × d_model', 'd_vh, d_model', 'h*d_v d_model'],
  ],
])('%j', (shape, spellings) => {
  test.each(spellings)('may be written %s', (text) => {
    expect(sizesOf(text, shape)).toEqual(shape);
  });
});

test.each([
  ['2,5,768', [768, 2304], [2, 5, 768]],
  ['2,304,768', [768, 2304], [2304, 768]],
  ['768, 2,340', [768, 2304], [768, 2340]],
  ['B, T, 3, d_model', [2, 5, 2304], [2, 5, 3, 768]],
  ['B × T, d_k', [2, 5, 64], [10, 64]],
  ['B*T x d_k', [2, 5, 64], [10, 64]],
  ['B, T,', [2, 5, 7], [2, 5]],
  ['B, T, d_model*h', [2, 5, 64], [2, 5, 9216]],
])('%s is not bent into %j', (text, wanted, shape) => {
  expect(sizesOf(text, wanted)).toEqual(shape);
});

test.each([
  ['', /blank/],
  ['()', /blank/],
  ['(B, T', /bracket/],
  ['B,, T', /missing/],
  ['B x', /missing/],
  ['B, T, d_model/', /missing/],
  ['B, Z', /“z” is not a size/],
  ['B, T, 5%', /“%” is not a size/],
  ['B, T, -1', /Write the size out/],
  ['B, 2.5', /2.5\$ is not a size/],
  ['B, T, d_model/S', /d_model\/S\$ is not a size/],
  ['B, T, 1/0', /not a size/],
  ['B, T, 9^99^99', /./],
  ['B, constructor', /not a size/],
  ['B, (T, S)', /one pair of brackets/],
  ['B × T × 3 × d_model', /two ways/],
  ['B × (T × 2304)', /two ways/],
  ['(B, T, 2304) = (2, 5, 768)', /sides/],
  ['B, T, d_model = 2304', /sides/],
  ['1,'.repeat(101), /limit is 200/],
])('“%s” is not yet a shape', (text, problem) => {
  expect(read(text, [2, 5, 2304]).problem).toMatch(problem);
});

test('any arithmetic has the value that JavaScript gives it', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('B', 'h', 'd_k', '3', '12'),
      fc
        .tuple(tie('sum'), fc.constantFrom('+', ' - ', '*', ' / '), tie('sum'))
        .map((parts) => parts.join('')),
      tie('sum').map((inner) => `(${inner})`),
    ),
  }));
  fc.assert(
    fc.property(sum, (text) => {
      const value = new Function('B', 'h', 'd_k', `return ${text}`)(2, 12, 64);
      fc.pre(Number.isInteger(value) && value > 0);
      expect(sizesOf(`T, ${text}`, [2, 2])).toEqual([5, value]);
    }),
  );
});

test('no text makes the reader throw', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'BTh2 ,x*/^=()_-.'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  fc.assert(fc.property(fc.string({ unit }), (text) => Object.keys(readShape(text, SIZES)).length === 1));
});

test.each([
  ['B, T', /3 axes, and you gave 2/],
  ['T, B, S', /wrong axes/],
  ['B, T, d_k', /Axis 3 of 3/],
])('%s is diagnosed', (shape, message) => {
  expect(wordsOf(diagnoseShape(axesOf(shape, SIZES), { shape: 'B, T, S' }, SIZES))).toMatch(message);
});
