import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vectorsAgree } from '@/lib/linalg/matrix';
import { anyEntry } from '@/tests/arbitraries';
import { hiddenByLayerNorm, hiddenByOutputMap, hiddenBySoftmax } from './blindSpots';

test.each([
  ['softmax', hiddenBySoftmax],
  ['layer norm', hiddenByLayerNorm],
  ['the output map', hiddenByOutputMap],
])('%s hides a change that shows when the matrix is judged alone', (_, run) => {
  fc.assert(
    fc.property(anyEntry.filter(Boolean), (amount) => {
      expect(vectorsAgree(run(amount).alone, run(0).alone)).toBe(false);
      expect(vectorsAgree(run(amount).inPlace, run(0).inPlace)).toBe(true);
    }),
  );
});

test('layer norm takes (0, 2, 1) to √1.5 · (−1, 1, 0) before the query map', () => {
  expect(vectorsAgree(hiddenByLayerNorm(0).inPlace, [0, Math.sqrt(1.5)])).toBe(true);
});
