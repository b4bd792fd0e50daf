// What one cell of text is, and its value.
import { type Entry, type EntryMatrix, toEntry } from '@/lib/numbers/entry';
import { readExpression } from '@/lib/numbers/expression';
import { faultOf } from '@/lib/numbers/reading';
import { counted, quoted } from '@/lib/site/words';
import { Refusal } from './account';

export const ELLIPSIS = /\.{3}|[…⋯⋮⋱]|\\[cdlv]?dots/;
export const GROUPED = /^[-−+]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
/** One group of three digits after the mark: a thousand, or a decimal. */
export const EITHER = /^[-−+]?[1-9]\d{0,2}[.,]\d{3}$/;
const MISSING = /^(?:[-+]?(?:nan|inf(?:inity)?)|n\/?a|null|none|#(?:N\/A|[A-Z/0]+[!?]))$/i;
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}$/;

export type DecimalMark = '.' | ',';

/** `1 - 2` is one entry, and `1 -2` is two. */
export function splitAtSpaces(row: string): string[] {
  const joined = row.replace(/(?<=[\d)]) ([-+]) |(?<=[\d.)]|pi) ?([*/^]) ?|(\() (?=.*\))| (\))/g, '$1$2$3$4');
  return joined.split(' ').filter(Boolean);
}

/** Splits at commas or, if there are none, at spaces. */
export function splitRow(row: string): string[] {
  const text = row.replace(/\s+/g, ' ').trim().replace(/ ?,$/, '');
  return text.includes(',') ? text.split(',').map((cell) => cell.trim()) : splitAtSpaces(text);
}

/** The entry, or what is wrong with the cell. */
function readCell(cell: string, mark: DecimalMark): Entry | string {
  if (cell === '') return 'Put 0 there if that is what it means.';
  if (MISSING.test(cell)) return 'That marks a value that is missing or not finite. Put a number there.';
  if (DATE.test(cell)) return 'That looks like a date.';
  if (/^\([\d.,]+\)$/.test(cell)) return 'Brackets can mean a negative number. Use a minus sign, or none.';
  const grouping = EITHER.test(cell) && cell.includes(mark) ? undefined : GROUPED.exec(cell)?.[1];
  const text = (grouping ? cell.replaceAll(grouping, '') : cell).replace(/(?<=\d),(?=\d)/, '.');
  if (/[\d.]\s+[-−+]?[\d.]|\t/.test(text)) return 'That is more than one number.';
  // Per cents, and the 1.0f of C and the 1.0f-3 of Julia.
  const formula = text
    .replace(/^([-−+]?[\d.]+) ?%$/, '$1e-2')
    .replace(/^(-?\d*\.\d*)f(-?\d+)?$/, (_, digits, power = 0) => `${digits}e${power}`);
  const reading = readExpression(formula);
  if (reading.status !== 'ok') return faultOf(reading);
  return toEntry(reading.value, formula);
}

export function isNumber(cell: string): boolean {
  return typeof readCell(cell, '.') !== 'string';
}

/** Meant as a number, if perhaps a broken or missing one. A lone e or pi is as often a heading or a name. */
export function isValue(cell: string): boolean {
  if (/^[-−+(]?\p{Sc}?\.?\d(?:\P{L}|e[-+\d])*$/u.test(cell) || MISSING.test(cell)) return true;
  return !/^[a-z]+$/i.test(cell) && isNumber(cell);
}

export function isText(cell: string): boolean {
  return cell !== '' && !isValue(cell) && !isNumber(cell) && !ELLIPSIS.test(cell);
}

export function isWord(cell: string): boolean {
  return /\p{L}/u.test(cell) && isText(cell);
}

export function elided(row: number): Refusal {
  return new Refusal(
    `Row ${row} has “...” where numbers were left out. Print the whole matrix, for instance with .tolist(), and copy that.`,
  );
}

export function checkNames(names: string[]): void {
  const garbled = names.find((name) => name.includes('\ufffd'));
  if (garbled === undefined) return;
  throw new Refusal(
    `The name ${quoted(garbled)} has lost a letter, because the file is not in UTF-8. Save it as “CSV UTF-8”, or copy the cells and paste them.`,
  );
}

/** `advice` is added to the message about ragged rows. */
export function readCells(rows: string[][], mark: DecimalMark, advice: string): EntryMatrix {
  if (rows.every(({ length }) => length === 0)) throw new Refusal('There are no numbers in that.');
  const gap = rows.findIndex((row) => row.some((cell) => ELLIPSIS.test(cell)));
  if (gap >= 0) throw elided(gap + 1);
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd >= 0) {
    throw new Refusal(
      `Row ${odd + 1} has ${counted(rows[odd].length, 'entry', 'entries')}, but row 1 has ${rows[0].length}. Every row needs the same number.${advice}`,
    );
  }
  return rows.map((row, at) =>
    row.map((cell, column) => {
      const entry = readCell(cell, mark);
      if (typeof entry !== 'string') return entry;
      throw new Refusal(`Row ${at + 1}, column ${column + 1} is ${cell ? quoted(cell) : 'empty'}. ${entry}`);
    }),
  );
}
