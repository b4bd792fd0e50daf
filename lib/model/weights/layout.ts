// The names and shapes of a model's tensors, as Hugging Face transformers stores them.
import { ROLES } from '@/lib/attention/head';
import type { AttentionConfig, ModelConfig } from '../config';
import { fusedWidth, widthOf } from '../heads';

/** The modules of each architecture. A block's are under `<blocks>.<layer>`. */
export const MODULES = {
  gpt2: {
    className: 'GPT2Model',
    tokenTable: 'wte',
    positionTable: 'wpe',
    blocks: 'h',
    attentionNorm: 'ln_1',
    attention: 'attn',
    mlpNorm: 'ln_2',
    mlpInputs: ['c_fc'],
    mlpOutput: 'c_proj',
    finalNorm: 'ln_f',
  },
  llama: {
    className: 'LlamaModel',
    tokenTable: 'embed_tokens',
    positionTable: undefined,
    blocks: 'layers',
    attentionNorm: 'input_layernorm',
    attention: 'self_attn',
    mlpNorm: 'post_attention_layernorm',
    mlpInputs: ['gate_proj', 'up_proj'],
    mlpOutput: 'down_proj',
    finalNorm: 'norm',
  },
};

/** A linear map or a norm: the shape of its weight as stored, and the length of its bias, or 0. */
export interface Module {
  name: string;
  shape: number[];
  bias: number;
}

export function linear(
  config: AttentionConfig,
  name: string,
  inputs: number,
  outputs: number,
  hasBias: boolean,
): Module {
  return { name, shape: config.isFused ? [inputs, outputs] : [outputs, inputs], bias: hasBias ? outputs : 0 };
}

/** The one or three matrices that hold W_Q, W_K and W_V, and then W_O. */
export function attentionModules(config: AttentionConfig): { qkv: Module[]; output: Module } {
  const { width, isFused, bias } = config;
  return {
    qkv: isFused
      ? [linear(config, 'c_attn', width, fusedWidth(config), bias.qkv)]
      : ROLES.map((role) => linear(config, `${role}_proj`, width, widthOf(config, role), bias.qkv)),
    output: linear(config, isFused ? 'c_proj' : 'o_proj', widthOf(config, 'q'), width, bias.output),
  };
}

/** A layer norm has a bias. An RMS norm, in a model without other biases, has none. */
export function normModule({ width, bias }: ModelConfig, name: string): Module {
  return { name, shape: [width], bias: bias.output ? width : 0 };
}

/** One block's modules, by their full names. */
export function blockModules(
  config: ModelConfig,
  layer: number,
): { norm: Module; qkv: Module[]; output: Module; mlp: Module[] } {
  const { width, mlpWidth, bias } = config;
  const { blocks, attentionNorm, attention, mlpNorm, mlpInputs, mlpOutput } = MODULES[config.architecture];
  const block = `${blocks}.${layer}`;
  const inAttention = (module: Module): Module => ({
    ...module,
    name: `${block}.${attention}.${module.name}`,
  });
  const { qkv, output } = attentionModules(config);
  return {
    norm: normModule(config, `${block}.${attentionNorm}`),
    qkv: qkv.map(inAttention),
    output: inAttention(output),
    mlp: [
      normModule(config, `${block}.${mlpNorm}`),
      ...mlpInputs.map((name) => linear(config, `${block}.mlp.${name}`, width, mlpWidth, bias.output)),
      linear(config, `${block}.mlp.${mlpOutput}`, mlpWidth, width, bias.output),
    ],
  };
}
