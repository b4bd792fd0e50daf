// What a transformer of GPT-2's design stores, and what it computes.
import { GPT2 } from '@/lib/model/config';
import { learnedNumbers } from './projectionShapes';

/** From table 2 of Radford et al. (2019). */
export const GPT2_SIZES = {
  small: { layers: GPT2.layers, dimension: GPT2.width },
  medium: { layers: 24, dimension: 1024 },
  large: { layers: 36, dimension: 1280 },
  XL: { layers: 48, dimension: 1600 },
};

type BlockPart = 'attention' | 'mlp' | 'norms';

export function blockParameters(d: number): Record<BlockPart, number> {
  return {
    attention: 4 * learnedNumbers(d, d),
    mlp: learnedNumbers(d, 4 * d) + learnedNumbers(4 * d, d),
    norms: 2 * 2 * d,
  };
}

/** The unembedding is the token table again, so it is counted once. */
export function modelParameters(layers: number, d: number): Record<BlockPart | 'embeddings', number> {
  const { attention, mlp, norms } = blockParameters(d);
  return {
    embeddings: (GPT2.vocabulary + GPT2.positions) * d,
    attention: layers * attention,
    mlp: layers * mlp,
    norms: layers * norms + 2 * d,
  };
}

/** The multiplications in one block's matrix products, with no saving from a mask. */
export function blockMultiplications(
  tokens: number,
  d: number,
): Record<'projections' | 'mlp' | 'pairs', number> {
  return { projections: 4 * tokens * d * d, mlp: 8 * tokens * d * d, pairs: 2 * tokens * tokens * d };
}
