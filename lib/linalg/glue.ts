import { type Matrix, range, shapeOf } from './matrix';

/** Matrices of one height, set side by side. */
export function glue(parts: readonly Matrix[]): Matrix {
  return parts[0].map((_, row) => parts.flatMap((part) => part[row]));
}

/** Cuts between columns, into parts of equal width. */
export function split(matrix: Matrix, count: number): Matrix[] {
  const [, columns] = shapeOf(matrix);
  const width = columns / count;
  if (!Number.isInteger(width))
    throw new RangeError(`Cannot cut ${columns} columns into ${count} equal parts.`);
  return range(count).map((part) => matrix.map((row) => row.slice(part * width, (part + 1) * width)));
}
