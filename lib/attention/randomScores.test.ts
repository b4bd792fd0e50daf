import { expect, test } from 'vitest';
import { randomAttention } from './randomScores';

test.each([4, 16, 64, 256])(
  'random scores of width %i are about its root in size, and about 1 once scaled',
  (width) => {
    const [raw, scaled] = [randomAttention(width, false), randomAttention(width, true)];
    expect(Math.abs(raw.standardDeviation / Math.sqrt(width) - 1)).toBeLessThan(0.25);
    expect(Math.abs(scaled.standardDeviation - 1)).toBeLessThan(0.25);
    expect(scaled.largest).toBeLessThan(0.5);
  },
);

test('without scaling, wide vectors give nearly all the weight to one key', () => {
  expect(randomAttention(256, false).largest).toBeGreaterThan(0.85);
});
