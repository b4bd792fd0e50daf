import { transpose } from '@/lib/linalg/matrix';

/** `col`: q = W x, with W out×in. `row`: q = x W, with W in×out. */
export type Convention = 'col' | 'row';

/** The same map, written for another convention. */
export function rewrite<T>(
  weights: readonly (readonly T[])[],
  from: Convention,
  to: Convention,
): readonly (readonly T[])[] {
  return from === to ? weights : transpose(weights);
}
