import * as tf from '@tensorflow/tfjs';

const [B, T, dModel, dK] = [2, 5, 64, 16];
const x = tf.randomNormal([B, T, dModel]);

const toQuery = tf.layers.dense({ units: dK, useBias: false });
const q = toQuery.apply(x);

// TensorFlow.js stores the matrix as (in, out).
console.log(toQuery.getWeights()[0].shape); // → [64, 16]
console.log(q.shape); // → [2, 5, 16]
