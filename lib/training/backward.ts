// The rules of backpropagation. Vectors are rows, and each gradient is that of the loss.
import { type Matrix, type Vector, dot, multiply, scale, transpose } from '@/lib/linalg/matrix';

/** aᵀ b. For y = x W, the gradient of W is the outer product of x and the gradient of y. */
export function outerProduct(a: Vector, b: Vector): Matrix {
  return a.map((entry) => scale(b, entry));
}

/** The gradient of softmax's inputs, from its results and their gradient. */
export function softmaxBackward(weights: Vector, gradient: Vector): Vector {
  const mean = dot(weights, gradient);
  return weights.map((weight, at) => weight * (gradient[at] - mean));
}

/** The gradient of the logits, for the loss −ln p of the right answer. */
export function crossEntropyBackward(probabilities: Vector, right: number): Vector {
  return probabilities.map((probability, at) => probability - (at === right ? 1 : 0));
}

/** −ln p of the right answer. It comes from the logits, because p itself can round to 0. */
export function crossEntropy(logits: Vector, right: number): number {
  const largest = Math.max(...logits);
  return (
    largest - logits[right] + Math.log(logits.reduce((total, logit) => total + Math.exp(logit - largest), 0))
  );
}

/** The gradients of the queries and the keys, from that of the scaled scores Q Kᵀ / √d_k. */
export function scoresBackward(q: Matrix, k: Matrix, gradient: Matrix): Record<'q' | 'k', Matrix> {
  const unscaled = gradient.map((row) => scale(row, 1 / Math.sqrt(k[0].length)));
  return { q: multiply(unscaled, k), k: multiply(transpose(unscaled), q) };
}
