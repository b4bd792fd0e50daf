import { describe, expect, test } from 'vitest';
import { matricesAgree, range } from '@/lib/linalg/matrix';
import { STEPS, lookUp, startingMaps, train } from './lookupTask';

describe('training on the lookup task', () => {
  test('solves it from many seeds, each with entries of its own', () => {
    const ends = [];
    for (const seed of range(20)) {
      const history = train(startingMaps(seed + 1), STEPS);
      expect(history).toHaveLength(STEPS + 1);
      const losses = history.map(({ loss }) => loss);
      expect(losses[0]).toBeGreaterThan(0.4);
      losses.slice(1).forEach((loss, step) => expect(loss).toBeLessThan(losses[step]));
      lookUp(history[STEPS].maps).weights.forEach((row, animal) => expect(row[animal]).toBeGreaterThan(0.98));
      ends.push(history[STEPS].maps);
    }
    ends.forEach((end, index) =>
      ends.slice(index + 1).forEach((other) => {
        expect(matricesAgree(end.wq, other.wq, 0.05)).toBe(false);
        expect(matricesAgree(lookUp(end).weights, lookUp(other).weights, 0.02)).toBe(true);
      }),
    );
  });
});
