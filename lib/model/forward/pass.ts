// What a forward pass is given, and the points at which a hook may look into it or change it.
import * as tf from '@tensorflow/tfjs-core';
import type { Role } from '@/lib/attention/head';
import type { ModelConfig } from '../config';

/** A row for each token. */
export type Rows = tf.Tensor2D;

/** A matrix for each head. */
export type Heads = tf.Tensor3D;

/** The learned numbers, by their names in the checkpoint. Whether they are exact or light does not show here. */
export interface ModelWeights {
  config: ModelConfig;
  vector: (name: string) => tf.Tensor1D;
  /** x W, plus the bias if there is one. */
  linear: (x: Rows, name: string) => Rows;
  /** Some rows of a table. */
  lookUp: (table: string, rows: readonly number[]) => Rows;
  /** The dot product of x with every row of the token table. */
  unembed: (x: Rows) => Rows;
}

/** The activations that a hook is shown, in the order in which a block computes them. */
export interface Activations {
  /** The residual stream as it enters a layer. After the last block it is shown once more, as layer `config.layers`. */
  stream: Rows;
  /** `x` is the normalised stream, which the three maps receive. The others are their results, in all heads. */
  qkv: Record<Role | 'x', Rows>;
  /** What attention receives: after RoPE, in a model that has it. A KV cache adds the earlier tokens' keys and values here. */
  attention: Record<Role, Rows>;
  /** Each head's attention weights. */
  weights: Heads;
  /** Each head's weighted sum of values. */
  heads: Heads;
  /** What the MLP adds to the stream. */
  mlp: Rows;
}

export type HookPoint = keyof Activations;

/** Each function may return a replacement, with which the pass then goes on. */
export type Hooks = { [P in HookPoint]?: (value: Activations[P], layer: number) => Activations[P] | void };

export type Hook = <P extends HookPoint>(point: P, layer: number, value: Activations[P]) => Activations[P];

/** At each point the hooks are called in this order, and each sees what the one before has returned. */
export function hookOf(...all: Hooks[]): Hook {
  return (point, layer, value) =>
    all.reduce((current, hooks) => hooks[point]?.(current, layer) ?? current, value);
}

export interface PassOptions {
  hook?: Hook;
  /** The position of the first id. If it is not 0, a hook has to supply the keys and values before it. */
  firstPosition?: number;
  /** The layers below this one are left out. If it is not 0, a hook has to supply its `stream`. */
  firstLayer?: number;
}

export interface Architecture {
  /** For each token, a logit for every token that could come next. */
  forward: (ids: readonly number[], model: ModelWeights, options?: PassOptions) => Rows;
}
