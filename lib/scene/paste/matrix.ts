import { add, vectorsAgree } from '@/lib/linalg/matrix';
import { type Grid, gridValues } from '@/lib/numbers/entry';
import { formatCount } from '@/lib/numbers/format';
import { MAX_TOKENS, MAX_WIDTH } from '../scene';
import { bracketCells } from './brackets';
import { checkRows, readCells } from './cells';
import { delimitedCells } from './delimited';
import { latexCells } from './latex';
import { ELLIPSIS, Refusal, elided } from './refusal';
import { findTable } from './table';

interface PastedMatrix {
  grid: Grid;
  labels?: string[];
  /** What was passed over, to tell the reader. */
  skipped: string[];
}

/** Room for titles and labels. Past this, no cell is looked at. */
const MAX_SIDE = 2 * MAX_TOKENS;

/** The largest matrix, written to twenty digits, takes a third of this. */
const MAX_TEXT = 50_000;
const LIMITS = `The limit is ${MAX_TOKENS} tokens, and ${MAX_WIDTH} for every other side.`;

function tidied(text: string): string {
  return (
    text
      // A terminal's colour codes.
      .replace(/\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu, '')
      .replace(/[\ufeff\u200b\u200e\u200f\u2060]|\p{Cc}(?<![\t\n\r])/gu, '')
      // Joiners are part of an emoji or a Persian word, and litter anywhere else.
      .replace(/(?<![\p{L}\p{M}\p{So}\p{Sk}])(?:\u200c|\u200d)/gu, '')
      .replace(/\r\n?/g, '\n')
      .replace(/[^\S\t\n]+/g, ' ')
      .replace(/\n\s*\n/g, '\n')
  );
}

/** R prints [,1] above a column and [1,] before a row. They are labels, not lists. */
function withoutRIndices(text: string): string {
  return /^\[1,\] /m.test(text)
    ? text.replace(/\[,(\d+)\]/g, 'column$1').replace(/\[(\d+),\]/g, 'row$1')
    : text;
}

function checkSize(cells: string[][]): void {
  const width = cells.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 0);
  if (cells.length <= MAX_SIDE && width <= MAX_SIDE) return;
  throw new Refusal(`This is ${formatCount(cells.length)} × ${formatCount(width)}. ${LIMITS}`);
}

/** A token may be called “total”, so the row goes only if it also holds the columns' sums. */
function withoutTotal({ grid, labels, skipped }: PastedMatrix): PastedMatrix {
  const rows = gridValues(grid);
  const isTotal =
    rows.length > 2 &&
    /^(?:grand )?(?:totals?|sum):?$/i.test(labels?.at(-1) ?? '') &&
    vectorsAgree(rows.slice(0, -1).reduce(add), rows[rows.length - 1], 1e-2);
  if (!isTotal) return { grid, labels, skipped };
  return {
    grid: grid.slice(0, -1),
    labels: labels?.slice(0, -1),
    skipped: [...skipped, 'the row of totals'],
  };
}

/** Reads a matrix in any form that docs/playground.md lists. Throws a `Refusal` otherwise. */
export function readMatrix(source: string): PastedMatrix {
  if (source.includes('\0'))
    throw new Refusal('That is not plain text. Save it as CSV, or copy the cells and paste them.');
  const text = withoutRIndices(tidied(source));
  if (text.length > MAX_TEXT)
    throw new Refusal(`Too large for one matrix: over ${formatCount(MAX_TEXT)} characters. ${LIMITS}`);
  const flowing = text.replace(/[ \t]+/g, ' ');
  const enclosed = latexCells(flowing) ?? bracketCells(flowing);
  if (enclosed) {
    checkSize(enclosed);
    checkRows(enclosed);
    return { grid: readCells(enclosed), skipped: [] };
  }

  const { cells, delimiter } = delimitedCells(text);
  const filled = cells.filter((row) => row.some(Boolean));
  checkSize(filled);
  if (filled.length === 0) throw new Refusal('There are no numbers in that.');
  const gap = filled.findIndex((row) => row.filter(Boolean).every((cell) => ELLIPSIS.test(cell)));
  if (gap > 0) throw elided(gap + 1);
  const table = findTable(filled, delimiter === undefined);
  checkRows(table.cells);
  const isEuropean = delimiter === ';' && table.cells.some((row) => row.some((cell) => cell.includes(',')));
  return withoutTotal({ ...table, grid: readCells(table.cells, isEuropean ? ',' : undefined) });
}
