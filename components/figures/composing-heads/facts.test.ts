import { describe, expect, test } from 'vitest';
import { ROLES } from '@/lib/attention/head';
import { CUTS } from '@/lib/model/recorded/subjects';
import pytorch from '@/tests/fixtures/gpt2/induction.json';
import plane from '@/tests/fixtures/induction.json';
import { largestError } from '@/tests/gpt2/reference';
import { afterCut, scoresOf } from './facts';

const ranked = (later, role) =>
  scoresOf(later, role)
    .flatMap((scores, layer) => scores.map((score, head) => ({ name: `${layer}.${head}`, score })))
    .sort((a, b) => b.score - a.score);
const drop = (later, cut) => afterCut(later, 'none').target.weight - afterCut(later, cut).target.weight;

describe.each(Object.entries(pytorch))('head %s', (later, { scores, cuts }) => {
  test.each(ROLES)('its %s scores agree with PyTorch', (role) => {
    expect(largestError(scoresOf(later, role), scores[role])).toBeLessThan(2e-4);
  });

  test.each(CUTS)('with the cut %s, it agrees with PyTorch and GPT-2 predicts “tiger”', (cut) => {
    const { weights, target, next } = afterCut(later, cut);
    expect(largestError(weights, cuts[cut].weights)).toBeLessThan(2e-4);
    expect(next.candidates[0]).toMatchObject({
      text: cuts[cut].word,
      probability: expect.closeTo(cuts[cut].probability, 3),
    });
    expect([target.label, next.candidates[0].label]).toEqual(['tiger', 'tiger']);
  });

  test('its keys read 4.11 most and 4.7 next, and a typical head hardly more than chance', () => {
    const heads = ranked(later, 'k');
    expect(heads.slice(0, 2).map(({ name }) => name)).toEqual(['4.11', '4.7']);
    expect(heads[30].score).toBeCloseTo(1 / Math.sqrt(768), 2);
  });

  test('cutting its keys matters most, and cutting its values leaves its attention as it was', () => {
    expect(drop(later, 'k')).toBeGreaterThan(drop(later, 'q'));
    expect(afterCut(later, 'v').weights).toEqual(afterCut(later, 'none').weights);
  });
});

test('with its keys cut, 5.1 attends most to the first token, and 5.5 changes far less', () => {
  expect(afterCut('5.1', 'k').weights[0]).toBeGreaterThan(0.5);
  expect(drop('5.5', 'k')).toBeLessThan(drop('5.1', 'k') / 3);
});

test('the small model scores 0.71 for its keys and 0 otherwise, even when a rotation breaks it', () => {
  for (const { scores } of [plane.working, plane.rotated])
    expect(scores).toEqual({ q: 0, k: expect.closeTo(0.71, 2), v: 0 });
});
