// A Llama-style model, from token ids to logits. Read gpt2.ts first. The sizes here are SmolLM2-135M's.
import * as tf from '@tensorflow/tfjs-core';
import { range } from '@/lib/linalg/matrix';
import { splitColumns } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { byRole } from '../heads';
import { multiHeadAttention } from './attention';
import { rootMeanSquare } from './gpt2';
import { type Hook, type ModelWeights, type PassOptions, type Rows, hookOf } from './pass';

/** For each token, a logit for every token that could come next. [T, 49152] */
export function forward(ids: readonly number[], model: ModelWeights, options: PassOptions = {}): Rows {
  const { hook = hookOf(), firstPosition = 0, firstLayer = 0 } = options;
  const { layers } = model.config;
  const rotate = rope(firstPosition, ids.length, model.config);

  // Nothing is added for a token's position. RoPE brings that in at every layer.
  let stream = model.lookUp('embed_tokens', ids);
  for (let layer = firstLayer; layer < layers; layer++) {
    stream = tf.tidy(() => block(hook('stream', layer, stream), layer, model, hook, rotate));
  }
  return model.unembed(rmsNorm(hook('stream', layers, stream), 'norm', model));
}

type Rotation = (rows: Rows) => Rows;

/** Attention and then the MLP each add their result to the residual stream. [T, 576] */
function block(stream: Rows, layer: number, model: ModelWeights, hook: Hook, rotate: Rotation): Rows {
  const name = `layers.${layer}`;
  const x = rmsNorm(stream, `${name}.input_layernorm`, model);
  // Three separate matrices, and no bias. Q is [T, 576], and K and V are [T, 192].
  const { q, k, v } = hook('qkv', layer, {
    x,
    ...byRole((role) => model.linear(x, `${name}.self_attn.${role}_proj`)),
  });
  const heads = multiHeadAttention({ q: rotate(q), k: rotate(k), v }, layer, model.config, hook);
  const attended = tf.add<Rows>(stream, model.linear(heads, `${name}.self_attn.o_proj`));

  // SwiGLU: one map's result goes through the activation function, and then multiplies another's.
  const normalised = rmsNorm(attended, `${name}.post_attention_layernorm`, model);
  const [gate, up] = ['gate_proj', 'up_proj'].map((map) => model.linear(normalised, `${name}.mlp.${map}`));
  const hidden = tf.mul<Rows>(tf.mul(gate, tf.sigmoid(gate)), up);
  return tf.add(attended, hook('mlp', layer, model.linear(hidden, `${name}.mlp.down_proj`)));
}

/** In each head, coordinates i and i + 32 make a plane, which rotates by the token's position times a frequency of its own. */
function rope(firstPosition: number, tokens: number, { headWidth, rotaryBase = 1 }: ModelConfig): Rotation {
  const planes = headWidth / 2;
  const frequencies = range(planes).map((plane) => rotaryBase ** (-plane / planes));
  const positions = tf.reshape(tf.range(firstPosition, firstPosition + tokens), [tokens, 1, 1]);
  const angles = tf.mul(positions, frequencies);
  const [cos, sin] = [tf.cos(angles), tf.sin(angles)];
  return (rows) => {
    const halves = splitColumns(tf.reshape(rows, [-1, headWidth]), planes);
    const [a, b] = halves.map((half) => tf.reshape(half, [tokens, -1, planes]));
    const rotated = [tf.sub(tf.mul(a, cos), tf.mul(b, sin)), tf.add(tf.mul(a, sin), tf.mul(b, cos))];
    return tf.reshape(tf.concat(rotated, 2), rows.shape);
  };
}

/** Layer norm without the centring or the shift. */
function rmsNorm(x: Rows, name: string, model: ModelWeights): Rows {
  return tf.mul(tf.div(x, rootMeanSquare(x)), model.vector(`${name}.weight`));
}
