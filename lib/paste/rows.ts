// Finds a table's rows of numbers and its header, and leaves out its titles and footnotes.
import { greatest } from 'd3-array';
import { quoted } from '@/lib/site/words';
import { type PasteNotes, Refusal } from './account';
import { isValue, isWord } from './cells';
import { type Body, HEADS_IDS, HEADS_NAMES, areNames, countsUp } from './columns';
import type { Table } from './lines';

function hasDigits(cell: string): boolean {
  return /\d/.test(cell) && isValue(cell);
}

/** A line of words. If it holds numbers too, it is wordier than the model row and ends in fewer. */
function isProse(row: string[], model: string[], isSpaced: boolean): boolean {
  if (!row.some(isValue)) return row.some(isWord);
  const words = (cells: string[]): number => cells.join(' ').split(' ').filter(isWord).length;
  const atEnd = (cells: string[]): number => cells.length - cells.findLastIndex((cell) => !hasDigits(cell));
  const [filled, usual] = [row.filter(Boolean), model.filter(Boolean)];
  const standsOut = isSpaced || filled.length !== usual.length;
  return standsOut && isWord(filled[0]) && words(filled) > words(usual) && atEnd(filled) < atEnd(usual);
}

/** A title splits as a header does. A header has a word for each column, or for all but the labels. */
function isWordHeader(words: string[], rows: string[][], isSpaced: boolean, account: PasteNotes): boolean {
  const { length } = rows[0];
  if (!words.slice(1).some(Boolean) || words.filter(Boolean).length < Math.min(2, length - 1)) return false;
  if (words.length !== length - 1) return isSpaced ? words.length === length : words.length >= length;
  if (rows.some((row) => row.some(isWord))) return true;
  const isIndexed = countsUp(rows.map(([first]) => first));
  const looksLikeHeader = !words.some((word) => /^\p{L}{3,}$/u.test(word));
  if (isIndexed !== looksLikeHeader)
    account.doubts.add('Column 1 could be numbers of the matrix, or labels.');
  return isIndexed;
}

/** Whether a first row of numbers heads the columns, as pandas' 0, 1, 2 does. */
function isNumberHeader([top, ...below]: string[][], isSpaced: boolean, account: PasteNotes): boolean {
  const firsts = below.map(([first]) => first);
  const isLabelled = countsUp(firsts) || areNames(firsts);
  const isShort = isSpaced && isValue(top[0]) && below.every(({ length }) => length > top.length);
  const hasCorner = firsts.every(Boolean) && (HEADS_NAMES.test(top[0]) || HEADS_IDS.test(top[0]));
  const isCount = isShort ? countsUp(top) : hasCorner && top.length > 1 && countsUp(top.slice(1));
  if (isCount && isLabelled && (top.length > 2 || !isWord(top[0]))) return true;
  const isLikely = isShort ? areNames(firsts) : isCount || (top[0] === '' && isLabelled);
  const isOverDecimals = top.length > 2 && countsUp(top) && below.flat().every((cell) => /[.,]/.test(cell));
  if (isLikely || isOverDecimals || (top.length > 1 && !top.some(isValue)))
    account.doubts.add('The first row could be numbers of the matrix, or a header.');
  return isLikely;
}

/** Drops the empty columns that a generous selection or a trailing separator leaves at either side. */
function trimmed(rows: string[][]): string[][] {
  const first = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const last = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  return rows.map((row) => row.slice(first, last + 1));
}

export function findBody(table: Table, chosen: boolean | undefined, account: PasteNotes): Body {
  const { rows: all, isSpaced = false, outside } = table;
  if (outside !== undefined || all.length === 0) return table;
  const model = greatest(all.toReversed(), (row) => row.filter(hasDigits).length) ?? [];
  const isData = all.map((row) => !isProse(row, model, isSpaced));
  const [start, end] = [isData.indexOf(true), isData.lastIndexOf(true) + 1];
  if (start < 0) return { rows: [] };
  const stray = isData.indexOf(false, start);
  if (stray >= 0 && stray < end)
    throw new Refusal(
      `Row ${stray - start + 1} is text, not numbers: ${quoted(all[stray].join(' ').trim())}.`,
    );

  const data = all.slice(start, end);
  const words = all.slice(0, start).findLast((row) => isWordHeader(row, data, isSpaced, account));
  const canBeNumbers = data.length > 1 && (isSpaced || !words);
  const hasNumberHeader = canBeNumbers
    ? (chosen ?? isNumberHeader(trimmed(data), isSpaced, account))
    : undefined;
  all.slice(0, start).forEach((row) => account.leaveOut(row.join(' ')));
  if (hasNumberHeader) account.leaveOut(data[0].join(' '), false);
  all.slice(end).forEach((row) => account.leaveOut(row.join(' '), true));

  const top = hasNumberHeader ? data.shift() : words;
  if (!top) return { ...table, rows: trimmed(data), hasNumberHeader };
  const [header, ...rows] = trimmed([top.length === model.length - 1 ? ['', ...top] : top, ...data]);
  return { ...table, header, rows, hasNumberHeader };
}
