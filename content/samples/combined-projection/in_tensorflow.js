import * as tf from '@tensorflow/tfjs';

const [B, T, dModel, nHeads] = [2, 6, 768, 12];
const x = tf.randomNormal([B, T, dModel]);

// Make the layer. It has a bias unless told otherwise.
const cAttn = tf.layers.dense({ units: 3 * dModel });

// Apply it. The first input sets the matrix's height.
const qkv = cAttn.apply(x);
console.log(cAttn.getWeights()[0].shape); // → [768, 2304]
console.log(qkv.shape); // → [2, 6, 2304]

// Split the last axis. The number is how many parts.
const [q, k, v] = tf.split(qkv, 3, -1);
console.log(q.shape); // → [2, 6, 768]

// Cut each part into heads, then put heads before tokens.
const toHeads = (t) => t.reshape([B, T, nHeads, -1]).transpose([0, 2, 1, 3]);
const heads = [q, k, v].map(toHeads);
console.log(heads[0].shape); // → [2, 12, 6, 64]
