// Reads a matrix from text, in any form that docs/playground.md lists. Import it on first need: it brings in mathjs.
import { add, transpose, vectorsAgree } from '@/lib/linalg/matrix';
import { type EntryMatrix, columnCount, gridValues } from '@/lib/numbers/entry';
import { formatCount } from '@/lib/numbers/format';
import { PasteNotes, Refusal, orRefusal } from './account';
import { splitBrackets } from './brackets';
import { type DecimalMark, checkNames, readCells } from './cells';
import { type ColumnKind, type PastedColumn, columnsOf, guessRoles, leaveOutColumn } from './columns';
import { withoutLatex } from './latex';
import { type Table, splitLines } from './lines';
import { markOfCells, markOfText } from './marks';
import { COMMENT, tidied, withoutPrintout } from './printout';
import { findBody } from './rows';
import { type Target, isVector } from './target';

/** What the reader may settle. Whatever is not given is guessed. */
export interface Choices {
  mark?: DecimalMark;
  hasNumberHeader?: boolean;
  roles?: ColumnKind[];
  isTransposed?: boolean;
  /** `0.2−0.1` is two numbers, and not a subtraction. */
  splitsAtMinus?: boolean;
}

export interface Offer {
  grid: EntryMatrix;
  names?: string[];
  leftOut: string[];
  /** With none, the paste is clean. */
  doubts: string[];
  /** The choices that gave this reading. One that makes no difference here is undefined. */
  choices: Choices;
  columns: PastedColumn[];
  /** It is a single number, such as 3,4 read as 3.4, for the cell that it was pasted on. */
  isOneDecimal: boolean;
}

export type PasteReading = Offer | { refusal: string };

/** The largest matrix, written to twenty digits, takes a third of this. */
const MAX_TEXT = 50_000;
/** With an entry on each line, it takes under 600. */
const MAX_LINES = 1000;
/** Room for titles and labels round the largest matrix. */
const MAX_SIDE = 64;

const TOUCHING_MINUS = /(?<=\d)(?=[-−]\.?\d)/g;
/** What is left of a rendered matrix in plain text: its brackets on lines of their own, or KaTeX's zero-width spaces. */
const RENDERED = /\u200b|^\s*[[(⎡⎛]\s*$/m;

function misfit(rows: number, columns: number, target: Target): Refusal {
  const limit = `${target.isFixed ? 'size' : 'limit'} here is ${target.rows} × ${target.columns}`;
  return new Refusal(`This is ${formatCount(rows)} × ${formatCount(columns)}, and the ${limit}.`);
}

function fits(grid: EntryMatrix, { rows, columns, isFixed }: Target): boolean {
  if (isFixed) return grid.length === rows && columnCount(grid) === columns;
  return grid.length <= rows && columnCount(grid) <= columns;
}

function split(text: string, target: Target, account: PasteNotes): Table {
  const comments = text.match(COMMENT) ?? [];
  const bare = text.replace(COMMENT, '');
  const table = splitBrackets(bare, account) ?? splitLines(account.cut(bare, /^ ?\p{L}+ ?= ?$/gmu));
  const rows = table.rows.filter((row) => row.some(Boolean) || table.outside !== undefined);
  const width = rows.reduce((widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1), 0);
  if (Math.max(rows.length, width) > MAX_SIDE) throw misfit(rows.length, width, target);
  // A comment on every row of a list is that row's label.
  if (table.outside === 0 && rows.length > 1 && comments.length === rows.length)
    return {
      rows: rows.map((row, at) => [comments[at].replace(/^(?:#|%|\/\/) ?/, '').trim(), ...row]),
      outside: 1,
    };
  comments.forEach((comment) => account.leaveOut(comment));
  return { ...table, rows };
}

/** Without the quotes of code, or the apostrophe that keeps a spreadsheet from running it. */
function asName(label: string): string {
  return label.replace(/^(?:"(.+)"|'(.+)'|“(.+)”|\$(.+)\$|'(?=\s*[=+\-@])(.+))$/, '$1$2$3$4$5');
}

/** A token may be called “total”, so the row goes only if it also holds the columns' sums. */
function endsInTotals(grid: EntryMatrix, name = ''): boolean {
  if (grid.length < 3 || !/^(?:grand )?(?:totals?|sum):?$/i.test(name)) return false;
  const rows = gridValues(grid);
  return vectorsAgree(rows.slice(0, -1).reduce(add), rows[rows.length - 1], 1e-2);
}

function checked(source: string): string {
  if (source.includes('\0'))
    throw new Refusal('That is not plain text. Save it as CSV, or copy the cells and paste them.');
  const text = tidied(source);
  if (text.length <= MAX_TEXT && text.split('\n').length <= MAX_LINES) return text;
  throw new Refusal(
    `Too large for one matrix: the limit is ${formatCount(MAX_TEXT)} characters and ${formatCount(MAX_LINES)} lines.`,
  );
}

/** A vector may come lying or standing. A matrix of fixed size is turned only with the reader's word. */
function mustTranspose(grid: EntryMatrix, target: Target, account: PasteNotes): boolean {
  if (fits(grid, target) || !fits(transpose(grid), target)) return false;
  if (!isVector(target)) account.doubts.add('It fits here only when transposed.');
  return isVector(target) || Boolean(target.isFixed);
}

function readOffer(source: string, target: Target, chosen: Choices): Offer {
  // From text to a table.
  const account = new PasteNotes();
  const { text: printed, sizes, exponent } = withoutPrintout(source, account);
  const joined = withoutLatex(printed, account);
  const splitsAtMinus = joined.search(TOUCHING_MINUS) >= 0 ? Boolean(chosen.splitsAtMinus) : undefined;
  const text = splitsAtMinus ? joined.replace(TOUCHING_MINUS, ' ') : joined;
  const commas = markOfText(text);
  const hasDecimalCommas = commas !== undefined && (chosen.mark ?? commas.mark) === ',';
  const table = split(hasDecimalCommas ? text.replace(/(?<=\d),(?=\d)/g, '.') : text, target, account);

  // From the table to cells of numbers, and names.
  const body = findBody(table, chosen.hasNumberHeader, account);
  const columns = columnsOf(body);
  const roles = chosen.roles ?? guessRoles(columns, body, account);
  columns.forEach((column, at) => roles[at] === 'none' && leaveOutColumn(column, body, account));
  const cellsOf = (row: string[], role: ColumnKind): string[] => row.filter((_, at) => roles[at] === role);
  const cells = body.rows.map((row) => cellsOf(row, 'numbers').map((cell) => cell + exponent));
  const labels = body.rows.map((row) => cellsOf(row, 'names').map(asName).join(' '));

  // From cells to numbers.
  const guess = commas ?? markOfCells(cells.flat(), /\d;/.test(text));
  const mark = guess && (chosen.mark ?? guess.mark);
  if (guess && (!guess.isSure || mark !== guess.mark))
    account.doubts.add('The commas can be read in two ways: check the decimal mark.');
  const advice = /^(?:[-−]?\d+(?:,\d+)?\n)+$/.test(`${text.trim()}\n`)
    ? ' If the commas are decimal marks, use points.'
    : '';
  if (cells.flat().some((cell) => cell.search(TOUCHING_MINUS) >= 0))
    account.doubts.add(
      'A minus sign stands between two numbers. It could be a subtraction, or the sign of the next entry.',
    );
  const all = readCells(cells, commas ? '.' : (mark ?? '.'), advice);
  if (sizes.some((size) => size !== all.length * columnCount(all) && size !== all.length * columns.length))
    account.doubts.add('The text gives another size than it holds. Was all of it copied?');
  const upright = endsInTotals(all, labels.at(-1)) ? all.slice(0, -1) : all;
  if (upright !== all) account.leaveOut(body.rows[upright.length].join(' '));

  // Into the target.
  const isTransposed = chosen.isTransposed ?? mustTranspose(upright, target, account);
  const grid = isTransposed ? transpose(upright) : upright;
  const isOneDecimal = hasDecimalCommas && grid.flat().length === 1;
  if (!fits(grid, target) && !isOneDecimal) throw misfit(grid.length, columnCount(grid), target);
  const rowNames = roles.includes('names') ? labels.slice(0, upright.length) : undefined;
  const columnNames = body.header && cellsOf(body.header, 'numbers');
  const names = target.hasNames ? (isTransposed ? columnNames : rowNames) : undefined;
  if (rowNames && names !== rowNames) account.leaveOut(rowNames.join(', '), false);
  checkNames(names ?? []);

  const { hasNumberHeader } = body;
  const choices = {
    splitsAtMinus,
    mark,
    hasNumberHeader,
    roles,
    isTransposed: isVector(target) ? undefined : isTransposed,
  };
  return {
    grid,
    names,
    leftOut: account.leftOut,
    doubts: [...account.doubts],
    choices,
    columns,
    isOneDecimal,
  };
}

/** Gives the matrix as it would go into the target, or the reason why it cannot. */
export function readPaste(source: string, target: Target, chosen: Choices = {}): PasteReading {
  const text = orRefusal(() => checked(source));
  if (typeof text !== 'string') return text;
  const outcome = orRefusal(() => readOffer(text, target, chosen));
  if ('grid' in outcome && !isVector(target) && RENDERED.test(source) && outcome.grid.flat().length > 3)
    if (outcome.grid.length === 1 || columnCount(outcome.grid) === 1)
      outcome.doubts.push(
        'This may be a matrix from a web page that has lost its rows. If so, cancel, and copy its LaTeX or type it.',
      );
  const guess = markOfText(text);
  if ('grid' in outcome || chosen.mark || !guess || (guess.isSure && guess.mark === ',')) return outcome;
  // The likelier decimal mark gave nothing that fits, so the other is offered.
  const other = readPaste(text, target, { ...chosen, mark: guess.mark === '.' ? ',' : '.' });
  return 'grid' in other ? other : outcome;
}
