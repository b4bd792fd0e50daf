import type { Matrix, Vector } from '@/lib/linalg/matrix';
import { isDecimal, normalise } from './plain';

/** A number with the text that gives it, such as `1/3`. The text has no comma, so it can stand in a link. */
export interface Entry {
  readonly text: string;
  readonly value: number;
}

/** A matrix of entries, as a list of rows. */
export type EntryMatrix = readonly (readonly Entry[])[];

/** A formula is kept as typed. A decimal is written in its shortest form, however it was spelt. */
export function toEntry(value: number, typed?: string): Entry {
  const formula = typed
    ?.replace(/,(?=\d)/g, '.')
    .replace(/\s+/g, ' ')
    .trim();
  const isKept = formula && !/[,;]/.test(formula) && !isDecimal(normalise(formula));
  return { text: isKept ? formula : String(value).replace('+', ''), value: value + 0 };
}

export function isFormula({ text }: Entry): boolean {
  return !isDecimal(text);
}

export function toEntries(matrix: Matrix): EntryMatrix {
  return matrix.map((row) => row.map((value) => toEntry(value)));
}

export function rowValues(row: readonly Entry[]): Vector {
  return row.map(({ value }) => value);
}

export function gridValues(grid: EntryMatrix): Matrix {
  return grid.map(rowValues);
}

export function columnCount(grid: EntryMatrix): number {
  return grid[0].length;
}

/** `3 × 2` */
export function formatShape(rows: readonly (readonly unknown[])[]): string {
  return `${rows.length} × ${rows[0].length}`;
}
