import { sum } from '@/lib/linalg/matrix';
import type { AttentionConfig } from '@/lib/model/config';
import { type Module, attentionModules } from '@/lib/model/weights/layout';

/** What a checkpoint holds of one layer's attention. */
export function storedModules(config: AttentionConfig): Module[] {
  const { qkv, output } = attentionModules(config);
  const norms = (config.hasHeadNorms ? ['q_norm', 'k_norm'] : []).map((name) => ({
    name,
    shape: [config.headWidth],
    bias: 0,
  }));
  return [...qkv, output, ...norms];
}

export function parametersOf({ shape, bias }: Module): number {
  return shape.reduce((product, side) => product * side) + bias;
}

/** A and B together. Only a matrix takes a LoRA. */
export function loraOf({ shape }: Module, rank: number): number {
  return shape.length === 2 ? rank * sum(shape) : 0;
}

/** A key and a value for each key head of each layer. */
export function cachedPerToken({ layers, keyHeads, headWidth }: AttentionConfig): number {
  return 2 * layers * keyHeads * headWidth;
}

export const BYTES_A_NUMBER = { bfloat16: 2, float16: 2, float32: 4, float8: 1 } as const;
