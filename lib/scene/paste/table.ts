// Finds the numbers in a table: drops empty rows, titles and headers, and takes row labels off.
import { range } from '@/lib/linalg/matrix';
import { readExpression } from '@/lib/numbers/expression';
import { counted, quoted } from '@/lib/site/words';
import { ELLIPSIS, MISSING_VALUE, Refusal } from './refusal';

export interface Table {
  cells: string[][];
  labels?: string[];
  /** What was passed over, to tell the reader. */
  skipped: string[];
}

const HEADS_LABELS = /^(?:tokens?|names?|labels?|words?|rows?|index|id|#|no\.?|unnamed: 0)$/i;
/** MATLAB prints a common factor on a line of its own. */
const COMMON_FACTOR = /^1(?:\.0+)?e([+-]\d+)\*$/;

function isNumber(cell: string): boolean {
  // Grouped digits, per cents and broken numbers are sorted out later, and are never labels.
  // A lone e or pi is more often a heading.
  if (/^[-−+(]?\p{Sc}?\d\P{L}*$/u.test(cell)) return true;
  return !/^[a-z]+$/i.test(cell) && readExpression(cell).status === 'ok';
}

function isWord(cell: string): boolean {
  return /\p{L}/u.test(cell) && !MISSING_VALUE.test(cell) && readExpression(cell).status !== 'ok';
}

function countsUp(cells: string[]): boolean {
  return [0, 1].some((first) => cells.every((cell, index) => cell === String(first + index)));
}

function numbersAtEnd(row: string[]): number {
  return row.length - 1 - row.findLastIndex((cell) => !isNumber(cell));
}

function isHeading(row: string[], below: string[][], isSpaced: boolean): boolean {
  const filled = row.filter(Boolean);
  if (below.length === 0) return false;
  if (filled.some(isWord) && !filled.some(isNumber)) return true;
  if (/^#(?: |$)/.test(row[0]) && !row.slice(1).every(isNumber)) return true;
  // Spaces also split a title such as “Table 1”. It is wordier than a labelled row, or it has no labelled rows below.
  const last = below[below.length - 1];
  const hasFewerNumbers = numbersAtEnd(row) < numbersAtEnd(last);
  if (isSpaced && isWord(row[0]) && hasFewerNumbers && (isNumber(last[0]) || !row.slice(1).every(isNumber)))
    return true;
  // Numbered columns, as pandas writes them.
  if (row[0] === '' || HEADS_LABELS.test(row[0]))
    return row.length > 1 && last[0] !== '' && countsUp(row.slice(1));
  const isIndexed = countsUp(below.map(([label]) => label)) || below.every(([label]) => isWord(label));
  return isSpaced && isIndexed && countsUp(row) && below.every(({ length }) => length === row.length + 1);
}

function hasLabels(rows: string[][], header: string[] | undefined, isSpaced: boolean): boolean {
  const firsts = rows.map(([first]) => first);
  if (rows.every(({ length }) => length < 2)) return false;
  const texts = firsts.filter((cell) => cell !== '' && !isNumber(cell) && !MISSING_VALUE.test(cell));
  const isClearlyText = texts.some((cell) => readExpression(cell).status !== 'ok' && !ELLIPSIS.test(cell));
  if (isClearlyText && 2 * texts.length > rows.length) return true;
  if (!header) return false;
  if (header.length === rows[0].length - 1)
    return isSpaced && (countsUp(header) || header.length > 1) && countsUp(firsts) && !header.includes('=');
  return (
    header.length === rows[0].length &&
    header.slice(1).every(Boolean) &&
    (header[0] === '' || HEADS_LABELS.test(header[0]))
  );
}

/** Drops the empty columns that a generous selection or a trailing separator leaves at either side. */
function trimmed(rows: string[][]): string[][] {
  const first = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const last = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  return rows.map((row) => row.slice(first, last + 1));
}

export function findTable(cells: string[][], isSpaced: boolean): Table {
  let rows = trimmed(cells);
  const headings: string[][] = [];
  let exponent: string | undefined;
  while (rows.length > 1) {
    const factor = COMMON_FACTOR.exec(rows[0].join(''));
    if (factor) exponent = factor[1];
    else if (isHeading(rows[0], rows.slice(1), isSpaced)) headings.push(rows[0]);
    else break;
    rows = rows.slice(1);
  }

  const text = rows.findIndex((row) => row.some(isWord) && !row.some(isNumber));
  if (text >= 0) {
    throw new Refusal(
      `Row ${text + 1} is text, not numbers: ${quoted(rows[text].filter(Boolean).join(' '))}.`,
    );
  }
  const header = headings.findLast((row) => row.filter(Boolean).length > 1);
  const isLabelled = hasLabels(rows, header, isSpaced) || hasLabels(trimmed(rows), undefined, isSpaced);
  // A column with a heading and no values is not passed over: its cells are reported as empty.
  const kept = header && !isSpaced ? header.findLastIndex(Boolean) + 1 : 0;
  const body = rows.every(([first]) => first === '') && !(kept && header?.[0]) ? trimmed(rows) : rows;
  const width = Math.max(kept, ...body.map((row) => row.findLastIndex(Boolean) + 1));

  const isText = (column: number): boolean =>
    column === 0 ? isLabelled : body.length > 1 && body.every((row) => isWord(row[column] ?? ''));
  const textColumns = range(width).filter(isText);
  const labels = textColumns.length > 0 ? body.map((row) => row[textColumns[0]]) : undefined;
  const numbers = body.map((row) =>
    row
      .filter((_, column) => column < width && !textColumns.includes(column))
      .map((cell) => (exponent ? `${cell}e${exponent}` : cell)),
  );
  return {
    cells: numbers,
    labels,
    skipped: [
      ...(headings.length > 0 ? [counted(headings.length, 'heading row')] : []),
      ...(textColumns.length > 1
        ? [counted(textColumns.length - 1, 'column of text', 'columns of text')]
        : []),
    ],
  };
}
