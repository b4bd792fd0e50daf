import { type Matrix, multiply, transpose } from '@/lib/linalg/matrix';
import { inverse } from '@/lib/linalg/twoByTwo';

/** The same two-wide head in other coordinates: q → q A and k → k A⁻ᵀ. */
export function changeCoordinates(
  { wq, wk }: Record<'wq' | 'wk', Matrix>,
  a: Matrix,
): Record<'wq' | 'wk', Matrix> {
  const undo = inverse(a);
  if (!undo) throw new RangeError('A change of coordinates must have an inverse.');
  return { wq: multiply(wq, a), wk: multiply(wk, transpose(undo)) };
}
