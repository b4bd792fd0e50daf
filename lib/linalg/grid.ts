/** A run of rows or columns. */
export interface Span {
  start: number;
  length: number;
}

/** A float32 matrix, stored row after row. */
export interface Grid {
  rows: number;
  columns: number;
  data: Float32Array;
}

export const NO_ROWS: Grid = { rows: 0, columns: 1, data: new Float32Array() };

/** A view of one row, not a copy. */
export function rowOf({ data, columns }: Grid, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

export function rowsOf(grid: Grid): Float32Array[] {
  return Array.from({ length: grid.rows }, (_, row) => rowOf(grid, row));
}

/** A view, not a copy. */
export function sliceRows({ data, rows, columns }: Grid, first: number, end = rows): Grid {
  return { rows: end - first, columns, data: data.subarray(first * columns, end * columns) };
}

export function gridOf(rows: readonly ArrayLike<number>[]): Grid {
  const columns = rows[0]?.length ?? 0;
  const data = new Float32Array(rows.length * columns);
  rows.forEach((row, index) => data.set(row, index * columns));
  return { rows: rows.length, columns, data };
}

export function columnOf({ data, rows, columns }: Grid, column: number): Float32Array {
  return Float32Array.from({ length: rows }, (_, row) => data[row * columns + column]);
}

/** Copies a span of each row into a new grid. */
export function stackRows(rows: readonly Float32Array[], { start, length }: Span): Grid {
  const data = new Float32Array(rows.length * length);
  rows.forEach((row, index) => data.set(row.subarray(start, start + length), index * length));
  return { rows: rows.length, columns: length, data };
}

export function sliceColumns(
  { data, rows, columns }: Grid,
  { start, length }: Span,
  part: Float32Array = new Float32Array(rows * length),
): Grid {
  for (let row = 0, from = start; row < rows; row++, from += columns)
    part.set(data.subarray(from, from + length), row * length);
  return { rows, columns: length, data: part };
}

/** Every `stride`th row and column. */
export function sampled(grid: Grid, stride: number): Grid {
  const [rows, columns] = [Math.ceil(grid.rows / stride), Math.ceil(grid.columns / stride)];
  const data = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      data[row * columns + column] = grid.data[stride * (row * grid.columns + column)];
  }
  return { rows, columns, data };
}

/** Side by side. */
export function joinColumns(grids: readonly Grid[]): Grid {
  if (grids.length === 1) return grids[0];
  const [{ rows }, columns] = [grids[0], grids.reduce((total, grid) => total + grid.columns, 0)];
  const data = new Float32Array(rows * columns);
  let start = 0;
  for (const grid of grids) {
    rowsOf(grid).forEach((values, row) => data.set(values, row * columns + start));
    start += grid.columns;
  }
  return { rows, columns, data };
}

/** As nested arrays, for lib/linalg and for JSON. */
export function toMatrix(grid: Grid): number[][] {
  return rowsOf(grid).map((row) => Array.from(row));
}

export interface Cell {
  row: number;
  column: number;
}

export function entryOf({ data, columns }: Grid, { row, column }: Cell): number {
  return data[row * columns + column];
}

export function asRow(data: Float32Array): Grid {
  return { rows: 1, columns: data.length, data };
}
