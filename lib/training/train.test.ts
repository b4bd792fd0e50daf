import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { matricesAgree, range, withEntry } from '@/lib/linalg/matrix';
import { LEARNING_RATE, STEPS, lookUp, lossOf } from './lookupTask';
import { train } from './train';

describe('training on the lookup task', () => {
  test('solves it from many seeds, each with entries of its own', async () => {
    const ends = [];
    for (const seed of range(20)) {
      const history = await train(seed + 1);
      expect(history).toHaveLength(STEPS + 1);
      const losses = history.map(lossOf);
      expect(losses[0]).toBeGreaterThan(0.4);
      losses.slice(1).forEach((loss, step) => expect(loss).toBeLessThan(losses[step]));
      lookUp(history[STEPS]).weights.forEach((row, animal) => expect(row[animal]).toBeGreaterThan(0.98));
      ends.push(history[STEPS]);
    }
    ends.forEach((end, index) =>
      ends.slice(index + 1).forEach((other) => {
        expect(matricesAgree(end.wq, other.wq, 0.05)).toBe(false);
        expect(matricesAgree(lookUp(end).weights, lookUp(other).weights, 0.02)).toBe(true);
      }),
    );
  });

  test('steps down the slope that finite differences measure', async () => {
    const [start, next] = await train(7);
    const nudge = 1e-5;
    for (const name of ['wq', 'wk']) {
      for (const [row, column] of [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        const entry = start[name][row][column];
        const lossAt = (value) => lossOf({ ...start, [name]: withEntry(start[name], row, column, value) });
        const slope = (lossAt(entry + nudge) - lossAt(entry - nudge)) / (2 * nudge);
        expect(next[name][row][column]).toBeCloseTo(entry - LEARNING_RATE * slope, 5);
      }
    }
  });

  test('gives the same run for the same seed, and keeps no tensors', async () => {
    const first = await train(3);
    expect(await train(3)).toEqual(first);
    expect(tf.memory().numTensors).toBe(0);
  });
});
