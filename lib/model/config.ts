// The one description of a model. Its tensors, its pieces and its PyTorch snippet are all worked out from this.

/** What is known of any model's attention, including one that a reader gives as a config.json. */
export interface AttentionConfig {
  layers: number;
  /** The dimension of the residual stream. */
  width: number;
  heads: number;
  /** Heads of keys and values: fewer than `heads` under grouped-query attention. */
  keyHeads: number;
  headWidth: number;
  /** W_Q, W_K and W_V are one matrix, and matrices are stored (in, out). */
  isFused: boolean;
  /** Of W_Q, W_K and W_V, and of W_O. */
  bias: { qkv: boolean; output: boolean };
}

/** A model that the site can run. */
export interface ModelConfig extends AttentionConfig {
  title: string;
  /** Its name on the Hugging Face hub. */
  repository: string;
  architecture: 'gpt2' | 'llama';
  mlpWidth: number;
  positions: number;
  vocabulary: number;
  /** Set for RoPE: the first pair of coordinates rotates by 1 radian a token, and the last by about 1 / this. */
  rotaryBase?: number;
  /** Every site has its layer 0, which therefore runs on any sentence with no large download. */
  hasStarterSet?: boolean;
}

/** GPT-2 small. distilgpt2 differs only in its number of layers. */
export const GPT2: ModelConfig = {
  title: 'GPT-2',
  repository: 'openai-community/gpt2',
  architecture: 'gpt2',
  layers: 12,
  width: 768,
  heads: 12,
  keyHeads: 12,
  headWidth: 64,
  mlpWidth: 3072,
  positions: 1024,
  vocabulary: 50257,
  isFused: true,
  bias: { qkv: true, output: true },
  hasStarterSet: true,
};

export const SMOLLM2: ModelConfig = {
  title: 'SmolLM2',
  repository: 'HuggingFaceTB/SmolLM2-135M',
  architecture: 'llama',
  layers: 30,
  width: 576,
  heads: 9,
  keyHeads: 3,
  headWidth: 64,
  mlpWidth: 1536,
  positions: 8192,
  vocabulary: 49152,
  isFused: false,
  bias: { qkv: false, output: false },
  rotaryBase: 100_000,
};

export const MODELS = { gpt2: GPT2, smollm2: SMOLLM2 };

export type ModelId = keyof typeof MODELS;

/** The first is the default. */
export const MODEL_IDS = Object.keys(MODELS) as ModelId[];
