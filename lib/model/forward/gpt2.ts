// GPT-2, from token ids to logits. This is the code that every page runs. Each token is a row: T of them, 768 wide.
// `hook` gives back the value that it is shown, unless a caller wants to change it. pass.ts describes its points.
import * as tf from '@tensorflow/tfjs-core';
import { splitColumns } from '@/lib/tensorflow/tensors';
import { multiHeadAttention } from './attention';
import { type Hook, type ModelWeights, type PassOptions, type Rows, hookOf } from './pass';

/** For each token, a logit for every token that could come next. [T, 50257] */
export function forward(ids: readonly number[], model: ModelWeights, options: PassOptions = {}): Rows {
  const { hook = hookOf(), firstPosition = 0, firstLayer = 0 } = options;
  const { layers } = model.config;
  const positions = ids.map((_, index) => firstPosition + index);

  // The residual stream starts as one learned vector for the token, plus one for its position.
  let stream = tf.add<Rows>(model.lookUp('wte', ids), model.lookUp('wpe', positions));
  for (let layer = firstLayer; layer < layers; layer++) {
    stream = tf.tidy(() => block(hook('stream', layer, stream), layer, model, hook));
  }
  // The token table is used again: a token's logit is the dot product of its embedding with the stream.
  return model.unembed(layerNorm(hook('stream', layers, stream), 'ln_f', model));
}

/** Attention and then the MLP each add their result to the residual stream. [T, 768] */
function block(stream: Rows, layer: number, model: ModelWeights, hook: Hook): Rows {
  const name = `h.${layer}`;
  const x = layerNorm(stream, `${name}.ln_1`, model);
  // W_Q, W_K and W_V are fused in c_attn, so one product gives all three results.
  const [q, k, v] = splitColumns(model.linear(x, `${name}.attn.c_attn`), model.config.width);
  const heads = multiHeadAttention(hook('qkv', layer, { x, q, k, v }), layer, model.config, hook);
  const attended = tf.add<Rows>(stream, model.linear(heads, `${name}.attn.c_proj`));

  const hidden = gelu(model.linear(layerNorm(attended, `${name}.ln_2`, model), `${name}.mlp.c_fc`));
  return tf.add(attended, hook('mlp', layer, model.linear(hidden, `${name}.mlp.c_proj`)));
}

/** Gives each row a mean of 0 and a standard deviation of 1, and then a learned scale and shift. */
function layerNorm(x: Rows, name: string, model: ModelWeights): Rows {
  const centred = lessMean(x);
  const standard = tf.div(centred, rootMeanSquare(centred));
  return tf.add(tf.mul(standard, model.vector(`${name}.weight`)), model.vector(`${name}.bias`));
}

export const lessMean = (x: Rows): Rows => tf.sub(x, tf.mean(x, 1, true));
export const rootMeanSquare = (x: Rows): Rows => tf.sqrt(tf.add(tf.mean(tf.square(x), 1, true), 1e-5));

/** A ReLU with its corner rounded: the tanh form, by way of ½(1 + tanh u) = sigmoid(2u), which is quicker. */
function gelu(x: Rows): Rows {
  const twiceScale = 2 * Math.sqrt(2 / Math.PI);
  return tf.mul(x, tf.sigmoid(tf.mul(x, tf.add(tf.mul(tf.square(x), 0.044715 * twiceScale), twiceScale))));
}
