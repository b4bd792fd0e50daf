import { expect } from 'vitest';
import { rowOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { largestError } from './reference';

/** Holds every measure of the lab's overview, as `ask` answers it, to one of `pytorchHeads`. */
export async function expectHeadsToAgree(ask, pytorch) {
  const texts = [pytorch.text];
  const { tokens, heads } = await ask('patterns', { texts });
  for (const [behaviour, expected] of Object.entries(pytorch.habits)) {
    const shares = heads.flat().map(({ behaviours }) => behaviours[behaviour]);
    expect(largestError(shares, expected), behaviour).toBeLessThan(1e-4);
  }
  const onSecond = heads.flat().map(({ pattern }) => rowOf(pattern, tokens.length - 1)[1]);
  expect(largestError(onSecond, pytorch.lastReadsSecond)).toBeLessThan(1e-4);

  const { candidates, probabilities, logits } = await ask('ablation', { texts });
  const word = candidates.findIndex(({ id }) => id === pytorch.word);
  const ofWord = (measure) =>
    range(12).map((layer) => range(12).map((head) => measure[`${layer}.${head}`][word]));
  expect(largestError(ofWord(probabilities), pytorch.silenced)).toBeLessThan(1e-4);
  expect(largestError(ofWord(logits), pytorch.ablatedLogits)).toBeLessThan(1e-3);

  const { favoured } = await ask('attribution', { texts, ...pytorch.place });
  expect(favoured.map(({ id }) => id)).toEqual(pytorch.writing.ids);
  expect(
    largestError(
      favoured.map(({ logit }) => logit),
      pytorch.writing.logits,
    ),
  ).toBeLessThan(1e-3);
  expect((await ask('continuation', { texts, length: 6 })).edited).toBe(pytorch.continuation);
}
