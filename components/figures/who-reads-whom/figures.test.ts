import { describe, expect, it } from 'vitest';
import { attend, softmax } from '@/lib/attention/head';
import { matricesAgree, sum, vectorsAgree } from '@/lib/linalg/matrix';
import { padding } from '@/tests/fixtures/block.json';
import evidence from '@/tests/fixtures/translations.json';
import { realTranslation } from './definitions';
import { paddedWeights } from './sentence';
import translations from './translations.recorded.json';

it('masks padding as PyTorch does', () => {
  expect(vectorsAgree(paddedWeights(2, false), padding.open, 1e-6)).toBe(true);
  expect(vectorsAgree(paddedWeights(2, true), padding.masked, 1e-6)).toBe(true);
  expect(paddedWeights(3, true).slice(0, 3)).toEqual(paddedWeights(0, false));
});

describe('the recorded translations', () => {
  it.each(translations.map((each, index) => [each.sentence, each, evidence[index]]))(
    'has scores that follow from T5’s queries and keys: %s',
    (_, { scores }, heads) => {
      expect(Object.keys(scores)).toEqual(Object.keys(heads));
      for (const [head, { q, k, weights }] of Object.entries(heads)) {
        expect(matricesAgree(attend(q, k, k, { scaled: false }).scores, scores[head], 1e-3)).toBe(true);
        expect(matricesAgree(scores[head].map(softmax), weights, 1e-3)).toBe(true);
      }
    },
  );

  it('opens on “voiture”, which attends to “car”, and then “rouge” attends to “red”', () => {
    const { sentence, head, step } = realTranslation.store.initial;
    const { source, written, scores } = translations[sentence];
    expect(written.slice(step, step + 2)).toEqual(['▁voiture', '▁rouge']);
    expect(softmax(scores[head][step])[source.indexOf('▁car')]).toBeCloseTo(0.93, 2);
    expect(softmax(scores[head][step + 1])[source.indexOf('▁red')]).toBeCloseTo(0.87, 2);
  });

  it('has a head that attends mostly to the instruction', () => {
    const shares = translations.flatMap(({ scores }) =>
      scores['3.5'].map((row) => sum(softmax(row).slice(0, 5))),
    );
    expect(sum(shares) / shares.length).toBeGreaterThan(0.5);
  });
});
