// What the records of several chapters share.
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import type { Option } from '@/lib/exercises/kinds/choice';
import type { Property } from '@/lib/exercises/properties';
import type { Known } from '@/lib/exercises/tasks/task';
import { type Matrix, type Vector, transpose } from '@/lib/linalg/matrix';

export const X = WORKED_EXAMPLE.x;
export const W_Q: Known = { name: 'W_Q', matrix: WORKED_EXAMPLE.wq };
export const W_K: Known = { name: 'W_K', matrix: WORKED_EXAMPLE.wk };
export const W_V: Known = { name: 'W_V', matrix: WORKED_EXAMPLE.wv };

export const TOKENS = ['the', 'cat', 'sat'];

export function asColumn(vector: Vector): Matrix {
  return transpose([vector]);
}

/** A 2×2 matrix, read row by row. */
export function square(a: number, b: number, c: number, d: number): Matrix {
  return [
    [a, b],
    [c, d],
  ];
}

export const NOT_ZERO: Property = {
  is: 'other-than',
  matrix: asColumn([0, 0]),
  because: 'Every linear map leaves the zero vector where it is, and it points nowhere. Find another.',
};

/** Options from their labels by id. The one that has no fault is right. */
export function matchOptions(labels: Record<string, string>, faults: Record<string, string>): Option[] {
  return Object.entries(labels).map(([id, label]) => ({
    id,
    label,
    ...(id in faults && { fault: faults[id] }),
  }));
}
