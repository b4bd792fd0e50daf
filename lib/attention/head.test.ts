import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  add,
  column,
  matricesAgree,
  multiply,
  shapeOf,
  sum,
  transpose,
  vectorsAgree,
} from '@/lib/linalg/matrix';
import { anyEntry, anyMatrix, anyVector } from '@/tests/arbitraries';
import { RASCHKA, gapFromRaschka } from '@/tests/raschka';
import { attend, runHead, softmax } from './head';

/** Four tokens of width 3, with d_k = 2 and d_v = 5. */
const anyHead = fc.record({
  x: anyMatrix(4, 3),
  wq: anyMatrix(3, 2),
  wk: anyMatrix(3, 2),
  wv: anyMatrix(3, 5),
});
const holds = (...parts) => fc.assert(fc.property(...parts));
const expectClose = (actual, expected) => expect(matricesAgree(actual, expected)).toBe(true);

test('matches chapter 3 of Raschka’s Build a Large Language Model (From Scratch)', () => {
  const matrixOf = (text) => text.split(';').map((row) => row.split(',').map(Number));
  const [x, wq, wk, wv] = [RASCHKA.x, RASCHKA.wq, RASCHKA.wk, RASCHKA.wv].map(matrixOf);
  expect(gapFromRaschka(runHead({ x, wq, wk, wv }))).toBeLessThan(2e-4);
});

describe('softmax', () => {
  test('gives positive shares that add up to 1, in the ratio e to the gap', () =>
    holds(anyVector(5), (scores) => {
      const shares = softmax(scores);
      expect(Math.min(...shares)).toBeGreaterThan(0);
      expect(sum(shares)).toBeCloseTo(1, 12);
      expect(Math.log(shares[0] / shares[1])).toBeCloseTo(scores[0] - scores[1], 9);
    }));

  test('ignores what is added to every score, however large', () =>
    holds(anyVector(5), anyEntry, (scores, shift) => {
      expectClose([softmax(scores.map((score) => score + 1000 * shift))], [softmax(scores)]);
    }));
});

describe('a head', () => {
  test('divides scores by the root of the key width, unless told not to', () => {
    const [q, k, v] = [[[1, 1, 1, 1]], [[3, 3, 0, 0]], [[1]]];
    expect(attend(q, k, v)).toMatchObject({ scores: [[6]], logits: [[3]], weights: [[1]] });
    expect(attend(q, k, v, { scaled: false }).logits).toEqual([[6]]);
  });

  test('refuses queries and keys of different widths', () => {
    expect(() => attend([[1, 2, 3]], [[1, 2]], [[1]])).toThrow(/Cannot pair/);
  });

  test('keeps each mix within the range of the values', () =>
    holds(anyHead, (head) => {
      const { v, output } = runHead(head);
      for (const weightedSum of output) {
        weightedSum.forEach((entry, index) => {
          expect(entry).toBeGreaterThanOrEqual(Math.min(...column(v, index)) - 1e-9);
          expect(entry).toBeLessThanOrEqual(Math.max(...column(v, index)) + 1e-9);
        });
      }
    }));

  test('scores through the one product W_Q W_Kᵀ', () =>
    holds(anyHead, (head) => {
      const product = multiply(head.wq, transpose(head.wk));
      expectClose(runHead(head).scores, multiply(multiply(head.x, product), transpose(head.x)));
    }));

  test('writes through the one product W_V W_O', () =>
    holds(anyHead, anyMatrix(5, 3), (head, wo) => {
      expectClose(multiply(runHead(head).output, wo), runHead({ ...head, wv: multiply(head.wv, wo) }).output);
    }));

  test('has symmetric scores when queries and keys share a map', () =>
    holds(anyHead, (head) => {
      const { scores } = runHead({ ...head, wk: head.wq });
      expectClose(scores, transpose(scores));
    }));

  test('gives the same weights with any key bias, and passes a value bias straight through', () =>
    holds(anyHead, anyVector(2), anyVector(5), (head, bk, bv) => {
      const [plain, biased] = [runHead(head), runHead({ ...head, bk, bv })];
      expectClose(biased.weights, plain.weights);
      expectClose(
        biased.output,
        plain.output.map((weightedSum) => add(weightedSum, bv)),
      );
    }));

  test('takes keys and values from a memory of another length', () =>
    holds(anyHead, anyMatrix(6, 3), (head, memory) => {
      const { q, k, v, scores, output } = runHead({ ...head, memory });
      expectClose(q, multiply(head.x, head.wq));
      expectClose(k, multiply(memory, head.wk));
      expectClose(v, multiply(memory, head.wv));
      expect([shapeOf(scores), shapeOf(output)]).toEqual([
        [4, 6],
        [4, 5],
      ]);
    }));
});

describe('the causal mask', () => {
  test('gives each token what it would get if the text ended there', () =>
    holds(anyHead, (head) => {
      const { weights, output } = runHead({ ...head, mask: 'causal' });
      head.x.forEach((_, token) => {
        const soFar = runHead({ ...head, x: head.x.slice(0, token + 1) });
        expectClose([output[token]], [soFar.output[token]]);
        expect(sum(weights[token].slice(token + 1))).toBe(0);
      });
    }));

  test('stops a leak from the last token to the first', () => {
    const one = [[1]];
    const firstOutputs = (mask) =>
      [2, 3].map((last) => runHead({ x: [[1], [last]], wq: one, wk: one, wv: one, mask }).output[0]);
    expect(vectorsAgree(...firstOutputs('none'))).toBe(false);
    expect(vectorsAgree(...firstOutputs('causal'))).toBe(true);
  });
});
