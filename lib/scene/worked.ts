// A matrix in floating point and as fractions. A fraction is worked out when first asked for: a whole large head would slow typing.
import { type Matrix, multiply, transpose } from '@/lib/linalg/matrix';
import { type EntryMatrix, gridValues } from '@/lib/numbers/entry';
import { type Exact, type Shown, exactDot, exactValue, showValue } from '@/lib/numbers/exact';
import { createMemory } from '@/lib/site/memory';

export type ExactCells = (row: number, column: number) => Exact;

export interface WorkedMatrix {
  values: Matrix;
  exact: ExactCells;
  /** The reader would want 1/2 for 0.5. */
  fractions: boolean;
}

export function remembered(compute: ExactCells): ExactCells {
  const memory = createMemory();
  return (row, column) => memory(`${row},${column}`, [], () => compute(row, column));
}

export function exactCells(grid: EntryMatrix): ExactCells {
  return (row, column) => exactValue(grid[row][column]);
}

export function exactProduct(left: ExactCells, right: ExactCells, inner: number): ExactCells {
  return remembered((row, column) =>
    exactDot(
      inner,
      (index) => left(row, index),
      (index) => right(index, column),
    ),
  );
}

export function entered(grid: EntryMatrix, fractions: boolean): WorkedMatrix {
  return { values: gridValues(grid), exact: exactCells(grid), fractions };
}

export function times(left: WorkedMatrix, right: WorkedMatrix): WorkedMatrix {
  const exact = exactProduct(left.exact, right.exact, right.values.length);
  return { ...left, values: multiply(left.values, right.values), exact };
}

export function transposed({ values, exact, fractions }: WorkedMatrix): WorkedMatrix {
  return { values: transpose(values), exact: (row, column) => exact(column, row), fractions };
}

export function shownAt({ values, exact, fractions }: WorkedMatrix, row: number, column: number): Shown {
  return showValue(values[row][column], exact(row, column), fractions);
}
