import type { CodeExercise } from '@/lib/exercises/kinds/code';

export const BUILD_THE_PROJECTION: CodeExercise = {
  kind: 'code',
  id: 'build-the-projection',
  chapter: 'inside-gpt2',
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
