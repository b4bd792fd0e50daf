// Causal multi-head attention, which both architectures share. There are h heads, T queries, and S keys and values.
import * as tf from '@tensorflow/tfjs-core';
import type { Role } from '@/lib/attention/head';
import { rowsOf } from '@/lib/linalg/grid';
import { batchedMatMul, filled } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { byRole } from '../heads';
import type { Heads, Hook, Rows } from './pass';

/** Q Kᵀ. [h, T, S] */
export function scoresOf(q: Heads, k: Heads): Heads {
  return batchedMatMul(q, k, { transposeB: true });
}

/** softmax(Q Kᵀ / √d_k + mask). Each row sums to 1. [h, T, S] */
export function attentionWeights(q: Heads, k: Heads): Heads {
  const [[, queries, width], [, keys]] = [q.shape, k.shape];
  return tf.tidy(() =>
    tf.softmax(tf.add<Heads>(scoresOf(tf.div(q, Math.sqrt(width)), k), causalMask(queries, keys))),
  );
}

/** −∞ where a key comes after its query, so that no token attends to a later one. The queries are the last T tokens. */
function causalMask(queries: number, keys: number): Rows {
  return filled(queries, keys, (mask) =>
    rowsOf(mask).forEach((row, query) => row.fill(0).fill(-Infinity, keys - queries + query + 1)),
  );
}

/** [T, h · d_k] becomes [T, h, d_k], and then [h, T, d_k]. */
export function splitHeads(rows: Rows, headWidth: number): Heads {
  return tf.transpose(tf.reshape<tf.Rank.R3>(rows, [rows.shape[0], -1, headWidth]), [1, 0, 2]);
}

/** All heads' outputs, concatenated. [T, h · d_k] */
export function multiHeadAttention(
  qkv: Record<Role, Rows>,
  layer: number,
  config: ModelConfig,
  hook: Hook,
): Rows {
  const attended = hook('attention', layer, qkv);
  const { q, k, v } = byRole((role) => splitHeads(attended[role], config.headWidth));
  const weights = hook('weights', layer, attentionWeights(q, k));
  const outputs = hook('heads', layer, batchedMatMul(weights, v));
  return tf.reshape(tf.transpose(outputs, [1, 0, 2]), attended.q.shape);
}
