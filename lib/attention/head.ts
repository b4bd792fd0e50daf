// One attention head. Tokens are rows and weights are in×out: Q = X W_Q.
import { type Matrix, type Vector, add, multiply, scale, shapeOf, sum, transpose } from '@/lib/linalg/matrix';

export const ROLES = ['q', 'k', 'v'] as const;
export type Role = (typeof ROLES)[number];
export const ROLE_NAMES = { q: 'Query', k: 'Key', v: 'Value' } as const;

/** A matrix is [query][key], and 1 lets that query attend to that key. */
export type Mask = 'none' | 'causal' | Matrix;

export function isHidden(mask: Mask, query: number, key: number): boolean {
  return typeof mask === 'string' ? mask === 'causal' && key > query : mask[query][key] === 0;
}

interface AttendOptions {
  /** Divide the scores by √d_k. On unless turned off. */
  scaled?: boolean;
  mask?: Mask;
}

export interface Attention {
  /** Raw q·k, [T][S]. */
  scores: Matrix;
  /** What softmax receives: scaled, with −∞ where masked. */
  logits: Matrix;
  weights: Matrix;
  output: Matrix;
}

interface HeadInputs extends AttendOptions {
  x: Matrix;
  /** Where keys and values come from in cross-attention. */
  memory?: Matrix;
  wq: Matrix;
  wk: Matrix;
  wv: Matrix;
  bq?: Vector;
  bk?: Vector;
  bv?: Vector;
}

export type HeadResult = Attention & Record<Role, Matrix>;

export function project(tokens: Matrix, weights: Matrix, bias?: Vector): Matrix {
  const product = multiply(tokens, weights);
  return bias ? product.map((row) => add(row, bias)) : product;
}

export function softmax(logits: Vector): Vector {
  const largest = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - largest));
  return scale(powers, 1 / sum(powers));
}

/** Scores as softmax receives them: divided, and with −∞ where masked. */
export function logitsOf(scores: Matrix, divisor: number, mask: Mask): Matrix {
  return scores.map((row, query) =>
    row.map((score, key) => (isHidden(mask, query, key) ? -Infinity : score / divisor)),
  );
}

/** A query whose keys are all masked gets weights of 0, as in PyTorch's `scaled_dot_product_attention`. */
export function weightsOf(logits: Matrix): Matrix {
  return logits.map((row) => (row.every((logit) => logit === -Infinity) ? row.map(() => 0) : softmax(row)));
}

export function attend(
  q: Matrix,
  k: Matrix,
  v: Matrix,
  { scaled = true, mask = 'none' }: AttendOptions = {},
): Attention {
  const scores = multiply(q, transpose(k));
  const logits = logitsOf(scores, scaled ? Math.sqrt(shapeOf(k)[1]) : 1, mask);
  const weights = weightsOf(logits);
  return { scores, logits, weights, output: multiply(weights, v) };
}

export function runHead(inputs: HeadInputs): HeadResult {
  const { x, memory = x } = inputs;
  const q = project(x, inputs.wq, inputs.bq);
  const k = project(memory, inputs.wk, inputs.bk);
  const v = project(memory, inputs.wv, inputs.bv);
  return { q, k, v, ...attend(q, k, v, inputs) };
}
