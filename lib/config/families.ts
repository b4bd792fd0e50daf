// What is particular to each family of models, as transformers builds it. tests/fixtures/configs.json holds the evidence.
import type { AttentionConfig } from '@/lib/model/config';

export type Fields = Record<string, unknown>;

/** How a checkpoint holds the maps. `separate` is q_proj, k_proj, v_proj and o_proj. */
export type Storage = 'separate' | 'gpt2' | 'phi' | 'neox' | 'bert' | 'latent';

export interface Family {
  name: string;
  storage?: Storage;
  /** Fields that have no rule. transformers would fill in one particular model's value. */
  needs?: readonly string[];
  /** Values that the family's own published files leave out. */
  defaults?: Fields;
  /** Without it, `attention_bias` decides. */
  bias?: AttentionConfig['bias'];
  /** More that is learned: a gain for each head's q and k, or a score for attending to nothing. */
  extra?: 'headNorms' | 'sinks';
  /** Whether a layer attends only to a window of recent tokens, where the file has no `layer_types`. */
  slides?: (layer: number, fields: Fields) => boolean;
  /** The field that holds the size of that window, if it is not `sliding_window`. */
  windowField?: string;
}

const KEY_HEADS = ['num_key_value_heads'];
const HEAD_SIZES = [...KEY_HEADS, 'head_dim'];
const LATENT_SIZES = ['kv_lora_rank', 'qk_nope_head_dim', 'qk_rope_head_dim', 'v_head_dim'];
const NO_BIAS = { qkv: false, output: false };
const ALL_BIASES = { qkv: true, output: true };

const everyLayer = (): boolean => true;
const everyOtherLayer = (layer: number): boolean => layer % 2 === 0;
const upperLayers = (layer: number, fields: Fields): boolean =>
  Boolean(fields.use_sliding_window) && layer >= Number(fields.max_window_layers ?? 28);

/** Llama 4 attends within chunks in the layers that have RoPE. Despite its name, `no_rope_layers` marks those with a 1. */
function layersWithRope(
  layer: number,
  { no_rope_layers: marks, no_rope_layer_interval: interval }: Fields,
): boolean {
  return Array.isArray(marks) && marks.length > 0
    ? Boolean(marks[layer])
    : (layer + 1) % Number(interval ?? 4) > 0;
}

const PHI: Family = { name: 'Phi-3 or Phi-4', storage: 'phi', bias: NO_BIAS, slides: everyLayer };
const DEEPSEEK = { storage: 'latent', needs: LATENT_SIZES, defaults: { q_lora_rank: 1536 } } as const;

/** By `model_type`. */
export const FAMILIES = new Map<string, Family>(
  Object.entries({
    bert: { name: 'BERT', storage: 'bert', bias: ALL_BIASES },
    deepseek_v2: { name: 'DeepSeek V2', ...DEEPSEEK },
    deepseek_v3: { name: 'DeepSeek V3', ...DEEPSEEK },
    gemma: { name: 'Gemma', needs: HEAD_SIZES },
    gemma2: {
      name: 'Gemma 2',
      needs: HEAD_SIZES,
      defaults: { sliding_window: 4096 },
      slides: everyOtherLayer,
    },
    gemma3_text: {
      name: 'Gemma 3',
      defaults: { num_attention_heads: 8, num_key_value_heads: 4, head_dim: 256, sliding_window: 4096 },
      extra: 'headNorms',
      slides: (layer, fields) => (layer + 1) % Number(fields.sliding_window_pattern ?? 6) > 0,
    },
    gpt2: { name: 'GPT-2', storage: 'gpt2', bias: ALL_BIASES },
    gpt_neox: { name: 'GPT-NeoX', storage: 'neox', defaults: { attention_bias: true } },
    gpt_oss: {
      name: 'gpt-oss',
      needs: HEAD_SIZES,
      defaults: { attention_bias: true, sliding_window: 128 },
      extra: 'sinks',
      slides: everyOtherLayer,
    },
    llama: { name: 'Llama' },
    llama4_text: {
      name: 'Llama 4',
      needs: HEAD_SIZES,
      defaults: { attention_chunk_size: 8192 },
      slides: layersWithRope,
      windowField: 'attention_chunk_size',
    },
    mistral: {
      name: 'Mistral',
      needs: KEY_HEADS,
      defaults: { sliding_window: 4096 },
      bias: NO_BIAS,
      slides: everyLayer,
    },
    mixtral: { name: 'Mixtral', needs: KEY_HEADS, bias: NO_BIAS, slides: everyLayer },
    phi3: PHI,
    qwen2: { name: 'Qwen 2', needs: KEY_HEADS, bias: { qkv: true, output: false }, slides: upperLayers },
    qwen3: { name: 'Qwen 3', needs: HEAD_SIZES, extra: 'headNorms', slides: upperLayers },
    qwen3_moe: {
      name: 'Qwen 3 MoE',
      needs: KEY_HEADS,
      extra: 'headNorms',
      slides: (_, fields) => Boolean(fields.use_sliding_window),
    },
    qwen3_vl_text: { name: 'Qwen 3 VL', needs: HEAD_SIZES, extra: 'headNorms' },
    qwen3_vl_moe_text: { name: 'Qwen 3 VL MoE', needs: KEY_HEADS, extra: 'headNorms' },
  } satisfies Record<string, Family>),
);
