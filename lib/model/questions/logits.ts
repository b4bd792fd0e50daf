import { release } from '@/lib/site/release';
import type { Token } from '../provenance';
import type { Tokenizer } from '../tokenizer';

export type PredictedToken = Token & { probability: number };

/** Over the whole vocabulary, at temperature 1. */
export function probabilitiesOf(logits: Float32Array): Float64Array {
  // Plain loops: with callbacks, 50,257 entries take as long as a block of the model.
  const powers = new Float64Array(logits.length);
  let [highest, total] = [-Infinity, 0];
  for (let id = 0; id < logits.length; id++) highest = Math.max(highest, logits[id]);
  for (let id = 0; id < logits.length; id++) total += powers[id] = Math.exp(logits[id] - highest);
  for (let id = 0; id < logits.length; id++) powers[id] /= total;
  return powers;
}

/** Softmax ignores what is added to every word alike, so a logit means something only beside this or beside another logit. */
export function meanOf(logits: Float32Array): number {
  let total = 0;
  for (let id = 0; id < logits.length; id++) total += logits[id];
  return total / logits.length;
}

/** The ids of the largest few, from the largest. */
export function largest(scores: Float32Array | Float64Array, count: number): number[] {
  const ids: number[] = [];
  for (let id = 0; id < scores.length; id++) {
    if (ids.length === count && scores[id] <= scores[ids[count - 1]]) continue;
    ids.push(id);
    ids.sort((a, b) => scores[b] - scores[a]).splice(count);
  }
  return ids;
}

/** The token `id`, or by default the likeliest, with its probability. */
export function predictionOf(
  logits: Float32Array,
  tokenizer: Tokenizer,
  id = largest(logits, 1)[0],
): PredictedToken {
  const all = probabilitiesOf(logits);
  const probability = all[id];
  release(all);
  return { ...tokenizer.tokenOf(id), probability };
}
