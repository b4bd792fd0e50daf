import { range } from './matrix';

type Rows<T> = readonly (readonly T[])[];

/** Matrices of one height, set side by side. */
export function concatenate<T>(parts: readonly Rows<T>[]): T[][] {
  return parts[0].map((_, row) => parts.flatMap((part) => part[row]));
}

/** Cuts between columns, into parts of equal width. */
export function split<T>(matrix: Rows<T>, count: number): T[][][] {
  const columns = matrix[0].length;
  const width = columns / count;
  if (!Number.isInteger(width))
    throw new RangeError(`Cannot cut ${columns} columns into ${count} equal parts.`);
  return range(count).map((part) => matrix.map((row) => row.slice(part * width, (part + 1) * width)));
}
