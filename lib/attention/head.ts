// One attention head. Tokens are rows and weights are in×out: Q = X W_Q.
import { type Matrix, type Vector, add, multiply, scale, shapeOf, sum, transpose } from '@/lib/linalg/matrix';

export const ROLES = ['q', 'k', 'v'] as const;
export type Role = (typeof ROLES)[number];
export const ROLE_NAMES = { q: 'Query', k: 'Key', v: 'Value' } as const;

export type Mask = 'none' | 'causal';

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
    row.map((score, key) => (mask === 'causal' && key > query ? -Infinity : score / divisor)),
  );
}

export function attend(
  q: Matrix,
  k: Matrix,
  v: Matrix,
  { scaled = true, mask = 'none' }: AttendOptions = {},
): Attention {
  const scores = multiply(q, transpose(k));
  const logits = logitsOf(scores, scaled ? Math.sqrt(shapeOf(k)[1]) : 1, mask);
  const weights = logits.map(softmax);
  return { scores, logits, weights, output: multiply(weights, v) };
}

export function runHead(inputs: HeadInputs): HeadResult {
  const { x, memory = x } = inputs;
  const q = project(x, inputs.wq, inputs.bq);
  const k = project(memory, inputs.wk, inputs.bk);
  const v = project(memory, inputs.wv, inputs.bv);
  return { q, k, v, ...attend(q, k, v, inputs) };
}
