// Turns cells of text into entries, or says which cell is wrong and why.
import { type Entry, type Grid, toEntry } from '@/lib/numbers/entry';
import { readExpression } from '@/lib/numbers/expression';
import { faultOf } from '@/lib/numbers/reading';
import { counted, quoted } from '@/lib/site/words';
import { ELLIPSIS, MISSING_VALUE, Refusal, elided } from './refusal';

type Mark = '.' | ',';

/** One group of three digits after the mark: a thousand, or a decimal. */
const EITHER = /^[-−+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^[-−+]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}$/;

/** The decimal mark that a cell shows beyond doubt. */
function markOf(cell: string): Mark | undefined {
  if (EITHER.test(cell)) return undefined;
  const separator = GROUPED.exec(cell)?.[1];
  if (separator === '.') return ',';
  if (separator === ',') return '.';
  return /[.,](?=\d)/.exec(cell)?.[0] as Mark | undefined;
}

function readCell(cell: string, marks: ReadonlySet<Mark>, fail: (cause: string) => Refusal): Entry {
  if (cell === '') throw fail('Put 0 there if that is what it means.');
  if (MISSING_VALUE.test(cell))
    throw fail('That marks a value that is missing or not finite. Put a number there.');
  if (DATE.test(cell)) throw fail('That looks like a date.');
  if (/^\([\d.,]+\)$/.test(cell))
    throw fail('Brackets can mean a negative number. Use a minus sign, or none.');

  let text = cell;
  if (EITHER.test(cell)) {
    const isDecimal = cell.includes(',')
      ? marks.has(',') && !marks.has('.')
      : marks.has('.') || !marks.has(',');
    const [whole, decimal] = [cell.replace(/[.,]/, ''), cell.replace(',', '.')];
    if (!isDecimal)
      throw fail(
        `That is ambiguous: it could be ${whole} or ${decimal}. Write it without a thousands mark, or add a 0 to the decimal.`,
      );
    text = decimal;
  } else {
    const separator = GROUPED.exec(cell)?.[1];
    if (separator) text = cell.replaceAll(separator, '').replace(',', '.');
  }
  const reading = readExpression(text.replace(/^([-−+]?[\d.,]+) ?%$/, '$1e-2'));
  if (reading.status === 'ok') return toEntry(reading.value, text.endsWith('%') ? undefined : text);
  throw fail(faultOf(reading));
}

/** Refuses what can be seen without reading any number. */
export function checkRows(cells: string[][]): void {
  const gap = cells.findIndex((row) => row.some((cell) => ELLIPSIS.test(cell)));
  if (gap >= 0) throw elided(gap + 1);
  if (cells.length === 0 || cells.every(({ length }) => length === 0))
    throw new Refusal('There are no numbers in that.');
  const odd = cells.findIndex(({ length }) => length !== cells[0].length);
  if (odd < 0) return;
  throw new Refusal(
    `Row ${odd + 1} has ${counted(cells[odd].length, 'entry', 'entries')}, but row 1 has ${cells[0].length}. Every row needs the same number.`,
  );
}

/** `assumed` is the decimal mark that goes with the table's separator, for when no cell shows one. */
export function readCells(cells: string[][], assumed?: Mark): Grid {
  const marks = new Set(cells.flat().flatMap((cell) => markOf(cell) ?? []));
  if (marks.size === 0 && assumed) marks.add(assumed);
  return cells.map((row, at) =>
    row.map((cell, column) =>
      readCell(
        cell,
        marks,
        (cause) =>
          new Refusal(`Row ${at + 1}, column ${column + 1} is ${cell ? quoted(cell) : 'empty'}. ${cause}`),
      ),
    ),
  );
}
