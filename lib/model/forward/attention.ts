// Causal multi-head attention, which both architectures share. T tokens ask, and S tokens have keys and values.
import * as tf from '@tensorflow/tfjs-core';
import type { Role } from '@/lib/attention/head';
import { rowsOf } from '@/lib/linalg/grid';
import { filled, splitColumns } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { byRole, groupSize } from '../heads';
import type { Hook, Rows } from './pass';

/** Q Kᵀ, for one head. [T, S] */
export function scoresOf(q: Rows, k: Rows): Rows {
  return tf.matMul(q, tf.transpose(k));
}

/** softmax(Q Kᵀ / √d_k + mask), for one head. Each row sums to 1. [T, S] */
export function attentionWeights(q: Rows, k: Rows, mask: Rows): Rows {
  return tf.tidy(() => tf.softmax(tf.add<Rows>(tf.div(scoresOf(q, k), Math.sqrt(k.shape[1])), mask)));
}

/** −∞ where a key comes after its query, so that no token attends to a later one. The queries are the last T tokens. */
export function causalMask(queries: number, keys: number): Rows {
  return filled(queries, keys, (mask) =>
    rowsOf(mask).forEach((row, query) => row.fill(0).fill(-Infinity, keys - queries + query + 1)),
  );
}

/** All heads' outputs, concatenated. Where there are fewer key heads than query heads, each serves a group. [T, 768] */
export function multiHeadAttention(
  qkv: Record<Role, Rows>,
  layer: number,
  config: ModelConfig,
  hook: Hook,
): Rows {
  const attended = hook('attention', layer, qkv);
  const { q, k, v } = byRole((role) => splitColumns(attended[role], config.headWidth));
  const keyHead = (head: number): number => Math.floor(head / groupSize(config));
  const mask = causalMask(q[0].shape[0], k[0].shape[0]);

  const weights = hook(
    'weights',
    layer,
    q.map((query, head) => attentionWeights(query, k[keyHead(head)], mask)),
  );
  const outputs = hook(
    'heads',
    layer,
    weights.map((rows, head) => tf.matMul<Rows>(rows, v[keyHead(head)])),
  );
  return tf.concat(outputs, 1);
}
