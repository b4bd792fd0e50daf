import { sum } from '@/lib/linalg/matrix';
import type { AttentionConfig } from '@/lib/model/config';
import { fusedWidth } from '@/lib/model/heads';
import { type Module, attentionModules, linear } from '@/lib/model/weights/layout';
import type { Family, Storage } from './families';

/** The sizes of multi-head latent attention. */
export interface Latent {
  /** Of the vector that keys and values are made from. */
  rank: number;
  /** Of the like vector for queries, if there is one. */
  queryRank?: number;
  /** The part of a query or key that RoPE rotates. All heads share that part of the key. */
  rotatedWidth: number;
  valueWidth: number;
}

/** The attention of a model that the reader gives as a config.json. */
export interface PublishedAttention extends AttentionConfig, Pick<Family, 'extra'> {
  storage: Storage;
  latent?: Latent;
  /** So many layers keep no more than so many tokens. */
  window?: { layers: number; tokens: number };
  /** An encoder has none. */
  hasCache: boolean;
}

const gain = (name: string, length: number): Module => ({ name, shape: [length], bias: 0 });

function latentModules(
  config: PublishedAttention,
  { rank, queryRank, rotatedWidth, valueWidth }: Latent,
): Module[] {
  const { width, heads, headWidth, bias } = config;
  const queries = queryRank
    ? [
        linear(config, 'q_a_proj', width, queryRank, bias.qkv),
        gain('q_a_layernorm', queryRank),
        linear(config, 'q_b_proj', queryRank, heads * headWidth, false),
      ]
    : [linear(config, 'q_proj', width, heads * headWidth, false)];
  return [
    ...queries,
    linear(config, 'kv_a_proj_with_mqa', width, rank + rotatedWidth, bias.qkv),
    gain('kv_a_layernorm', rank),
    linear(config, 'kv_b_proj', rank, heads * (headWidth - rotatedWidth + valueWidth), false),
    linear(config, 'o_proj', heads * valueWidth, width, bias.output),
  ];
}

/** The names of the maps in a checkpoint, where they are not those of GPT-2 or Llama. With two names, the first is fused. */
const NAMES: Partial<Record<Storage, string[]>> = {
  phi: ['qkv_proj', 'o_proj'],
  neox: ['query_key_value', 'dense'],
  bert: ['self.query', 'self.key', 'self.value', 'output.dense'],
};

/** What a checkpoint holds of one layer's attention. */
export function storedModules(config: PublishedAttention): Module[] {
  const { width, heads, headWidth, bias, storage, latent, extra } = config;
  if (latent) return latentModules(config, latent);
  const names = NAMES[storage];
  const { qkv, output } = attentionModules(config);
  const inputs = names?.length === 2 ? [linear(config, '', width, fusedWidth(config), bias.qkv)] : qkv;
  const extras = {
    headNorms: [gain('q_norm', headWidth), gain('k_norm', headWidth)],
    sinks: [gain('sinks', heads)],
  };
  return [
    ...[...inputs, output].map((module, index) => ({ ...module, name: names?.[index] ?? module.name })),
    ...(extra ? extras[extra] : []),
  ];
}

export function parametersOf({ shape, bias }: Module): number {
  return shape.reduce((product, side) => product * side) + bias;
}

/** A and B together. Only a matrix takes a LoRA. */
export function loraOf({ shape }: Module, rank: number): number {
  return shape.length === 2 ? rank * sum(shape) : 0;
}

/** What one layer keeps of one token: a key and a value for each key head, or the latent vector and the shared key. */
export function cachedPerLayer({ keyHeads, headWidth, latent, hasCache }: PublishedAttention): number {
  if (!hasCache) return 0;
  return latent ? latent.rank + latent.rotatedWidth : 2 * keyHeads * headWidth;
}

/** How many layers keep how many of a text's tokens. */
export function keptTokens(
  { layers, window }: PublishedAttention,
  tokens: number,
): { layers: number; tokens: number }[] {
  if (!window || tokens <= window.tokens) return [{ layers, tokens }];
  return [{ layers: layers - window.layers, tokens }, window].filter((group) => group.layers > 0);
}

export function cachedNumbers(config: PublishedAttention, tokens: number): number {
  return cachedPerLayer(config) * sum(keptTokens(config, tokens).map((group) => group.layers * group.tokens));
}

export const BYTES_A_NUMBER = { bfloat16: 2, float16: 2, float32: 4, float8: 1 } as const;
