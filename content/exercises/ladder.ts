// Attention written in five steps. Each solution is a whole program, since it also stands in for a step that is skipped.
import { type CodeExercise, givenCode } from '@/lib/exercises/kinds/code';

const shared = { kind: 'code', series: 'ladder' } as const;

const BUILD_THE_PROJECTION: CodeExercise = {
  ...shared,
  id: 'build-the-projection',
  level: 2,
  step: 'projection',
  checklist: ['Layer shape', 'Bias', 'Output shape', 'Three equal parts', 'The axis', 'The values'],
  title: 'Build the projection',
  prompt:
    'Write `c_attn` in TensorFlow.js: make the layer, apply it, and split the result. You have GPT-2’s real layer 0, and a batch of two sentences, “The cat sat” and “Every token asks”. They come as tensors, which are arrays of numbers with a shape. Any way of getting the right three tensors passes.',
  start: `// Ready to use: tf, and three tensors.
//   x       [2, 3, 768]   sentences, tokens, features
//   weight  [768, 2304]
//   bias    [2304]

// 1. Make the layer, with GPT-2's weight and bias.

// 2. Apply it to x. Call the result qkv.

// 3. Split qkv into q, k and v.
`,
  hints: [
    'The layer is $x W + b$. Write that with `tf.matMul` and `tf.add`, or make a `tf.layers.dense` and give it `weights: [weight, bias]`. `console.log` shows a tensor’s shape.',
    '`tf.split(tensor, count, axis)` gives a list of equal parts. Which axis holds the 2304 numbers of one token?',
  ],
  solution: [
    '`const cAttn = tf.layers.dense({ units: 3 * 768, weights: [weight, bias] });`',
    '`const qkv = cAttn.apply(x);`',
    '`const [q, k, v] = tf.split(qkv, 3, -1);`',
  ],
  insight: 'Those are GPT-2’s own queries, keys and values: one product, one sum and one split.',
};

const ATTENTION: CodeExercise = {
  ...shared,
  id: 'write-attention',
  level: 2,
  step: 'attention',
  title: 'Write scaled dot-product attention',
  prompt:
    'Compute softmax($Q K^T$ / $√d_k$) $V$ for one head. Call the attention weights `weights`, and the weighted sums `output`. Your code must work for any sizes.',
  checklist: ['Attention weights', 'Output', 'Other sizes'],
  start: `// Ready to use: tf, and the inputs of one head.
//   q       [T, d_k]   one query in each row
//   k       [S, d_k]   one key in each row
//   v       [S, d_v]   one value in each row
//   dModel  a number: the dimension of the whole model

`,
  hints: [
    '`tf.matMul(a, b, false, true)` multiplies `a` by the transpose of `b`. The sizes of a tensor are in its `shape`.',
    '`tf.softmax` works along the last axis, which is the axis of the keys.',
  ],
  solution: [
    '`const scores = tf.matMul(q, k, false, true).div(Math.sqrt(q.shape[1]));`',
    '`const weights = tf.softmax(scores);`',
    '`const output = tf.matMul(weights, v);`',
  ],
  insight: 'That is the whole formula: two matrix products, with softmax between them.',
};

const MASK: CodeExercise = {
  ...shared,
  id: 'write-the-causal-mask',
  level: 3,
  step: 'mask',
  title: 'Add the causal mask',
  prompt:
    'Compute `weights` and `output` again, but let each query attend only to its own position and to earlier positions.',
  checklist: ATTENTION.checklist,
  extends: { id: ATTENTION.id, given: givenCode(ATTENTION) },
  start: `// Ready to use: tf, and the inputs of one head.
//   q, k    [T, d_k]
//   v       [T, d_v]
//   dModel  a number: the dimension of the whole model

`,
  hints: [
    '`tf.linalg.bandPart(tf.ones([T, T]), -1, 0)` has ones on and below the diagonal, and zeros above it.',
    '`tf.where(condition, a, b)` chooses entry by entry. Replace the hidden scores with `-Infinity`, before softmax.',
  ],
  solution: [
    '`const [T, dk] = q.shape;`',
    '`const scores = tf.matMul(q, k, false, true).div(Math.sqrt(dk));`',
    '`const allowed = tf.linalg.bandPart(tf.ones([T, T]), -1, 0).equal(1);`',
    '`const weights = tf.softmax(tf.where(allowed, scores, -Infinity));`',
    '`const output = tf.matMul(weights, v);`',
  ],
  insight: 'The mask comes before softmax, so each row of weights still adds up to 1.',
};

const SPLIT: CodeExercise = {
  ...shared,
  id: 'write-the-split',
  level: 2,
  step: 'split',
  title: 'Split into heads',
  prompt:
    'Split `x` into `h` heads, and call the result `heads`. Its shape must be [B, h, T, $d_k$]. A model does this to each of $Q$, $K$ and $V$.',
  checklist: ['The heads', 'Other sizes'],
  start: `// Ready to use: tf, and:
//   x  [B, T, d]   the queries, keys or values of all heads
//   h  a number: how many heads there are

`,
  hints: [
    'First cut the last axis in two: [B, T, h, d / h].',
    '`tensor.transpose([0, 2, 1, 3])` exchanges the two middle axes.',
  ],
  solution: [
    '`const [B, T, d] = x.shape;`',
    '`const heads = x.reshape([B, T, h, d / h]).transpose([0, 2, 1, 3]);`',
  ],
  insight: 'The reshape cuts each token’s row into pieces. The transpose collects the pieces of each head.',
};

const CONCATENATE: CodeExercise = {
  ...shared,
  id: 'write-the-concatenation',
  level: 3,
  step: 'concatenate',
  title: 'Concatenate the heads and project',
  prompt:
    'Concatenate the outputs of the heads, multiply by $W_O$, and add the bias. Call the result `output`. Its shape must be [B, T, d].',
  checklist: ['Output', 'Other sizes'],
  start: `// Ready to use: tf, and three tensors.
//   heads  [B, h, T, d_v]   the outputs of the heads
//   wo     [d, d]           (in, out), with d = h * d_v
//   bo     [d]

`,
  hints: ['Undo the split: first transpose to [B, T, h, $d_v$], and then reshape.'],
  solution: [
    '`const [B, h, T, dv] = heads.shape;`',
    '`const concatenated = heads.transpose([0, 2, 1, 3]).reshape([B, T, h * dv]);`',
    '`const output = tf.matMul(concatenated, wo).add(bo);`',
  ],
  insight: 'You have now written every step of multi-head attention.',
};

export const LADDER = [BUILD_THE_PROJECTION, ATTENTION, MASK, SPLIT, CONCATENATE];
