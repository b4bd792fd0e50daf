// One map y = x W, one input and a target. The loss is half the squared length of the error.
import { mapRow } from '@/lib/attention/rows';
import { type Matrix, type Vector, dot, subtract } from '@/lib/linalg/matrix';
import { outerProduct } from './backward';

export interface Fit {
  y: Vector;
  /** y less the target. For this loss, it is also the gradient of y. */
  error: Vector;
  loss: number;
  gradient: Matrix;
}

export function fitOf(x: Vector, w: Matrix, target: Vector): Fit {
  const y = mapRow(x, w);
  const error = subtract(y, target);
  return { y, error, loss: dot(error, error) / 2, gradient: outerProduct(x, error) };
}
