// Guesses which of a table's columns hold the numbers, which name the rows, and which are left out.
import { type PasteNotes, countNumbers } from './account';
import { isNumber, isText, isValue, isWord } from './cells';
import { NAMING, type Table } from './lines';

export type ColumnKind = 'numbers' | 'names' | 'none';

export interface Body extends Table {
  header?: string[];
  /** Whether the first row of numbers is taken as the header. Undefined where that cannot be so. */
  hasNumberHeader?: boolean;
}

export interface PastedColumn {
  heading?: string;
  cells: string[];
}

export const HEADS_NAMES = /^(?:tokens?|names?|labels?|words?)$/i;
/** A blank heading is one of these: it stands over pandas' index. */
export const HEADS_IDS =
  /^(?:(?:.*[ _])?(?:ids?|index|idx)|pos(?:ition)?|sentence|rows?|#|no\.?|unnamed: 0)?$/i;
/** A name that begins or ends like this may have swallowed an entry or its sign. */
const ODD_NAME = /^[-−]?\d.*\p{L}|^[-−]?\d+[.,]\d|\s[-−–—+*/]$|[:=\t] ?[-−]?\d/u;
/** These read as numbers, but a list's `1.` and the words e and pi are as often labels. */
const LABEL_LIKE = /^(?:\d+\.|[a-z]+)$/i;

export function countsUp(cells: string[]): boolean {
  return [0, 1].some((first) => cells.every((cell, index) => cell === String(first + index)));
}

export function areNames(cells: string[], isName = isText): boolean {
  return cells.filter(isName).length > cells.filter(isValue).length;
}

export function columnsOf({ header, rows }: Body): PastedColumn[] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => ({
    heading: header?.[at],
    cells: rows.map((row) => row[at] ?? ''),
  }));
}

/** An index under a blank heading is expected. Other numbers are not, nor anything more beside brackets. */
export function leaveOutColumn(
  { heading, cells }: PastedColumn,
  { outside }: Body,
  account: PasteNotes,
): void {
  const piece = cells.filter(Boolean).join(', ');
  const isInDoubt = outside !== undefined || (heading !== '' && countNumbers(piece) > 0);
  account.leaveOut(heading ? `${heading}: ${piece}` : piece, isInDoubt);
}

export function guessRoles(
  columns: PastedColumn[],
  { header, outside, labels }: Body,
  account: PasteNotes,
): ColumnKind[] {
  const doubt = (at: number): unknown =>
    account.doubts.add(`Column ${at + 1} could be numbers of the matrix, or labels.`);
  const texts = columns.filter(({ heading = '', cells }, at) => {
    if (outside !== undefined) return at < outside && !cells.every((cell) => /^[-−\d.]*\d$/.test(cell));
    if (at === 0 && NAMING.test(labels?.joint ?? '')) return true;
    return columns.length > 1 && (HEADS_NAMES.test(heading) || areNames(cells, at === 0 ? isText : isWord));
  });
  // `room 101,0.5` is a name and one number, or a name and two.
  const mayBeCut = labels?.joint === ' ' && labels.delimiter !== ' ';
  const bullets = texts.find(({ cells }) => cells.length > 1 && cells.every((cell) => /^[-–*•]$/.test(cell)));
  if (bullets?.cells.includes('-')) account.doubts.add('The dashes are read as bullets, not as minus signs.');
  const filled = texts.filter(
    (column) => column !== bullets && 2 * column.cells.filter(Boolean).length > column.cells.length,
  );
  const names =
    filled.find(({ heading = '' }) => HEADS_NAMES.test(heading)) ??
    // “Token 1”, “Token 2” only number the rows.
    filled.find(({ cells }) => new Set(cells.map((cell) => cell.replace(/\d+/g, ''))).size > 1) ??
    filled.find(({ cells }) => new Set(cells).size > 1) ??
    filled.at(0);
  const named = names ? columns.indexOf(names) : -1;

  const roles = columns.map((column, at): ColumnKind => {
    const { heading, cells } = column;
    if (column === names) return 'names';
    if (texts.includes(column) || at < (outside ?? 0)) return 'none';
    if (outside !== undefined) return 'numbers';
    // NumPy's `1.` has others like it in other columns.
    const others = columns.flatMap((other) => (other === column ? [] : other.cells));
    if (
      others.length > 0 &&
      cells.every((cell) => LABEL_LIKE.test(cell)) &&
      !others.some((cell) => LABEL_LIKE.test(cell) && isNumber(cell))
    ) {
      doubt(at);
      if (at === 0 && cells.length > 1 && countsUp(cells.map((cell) => cell.slice(0, -1)))) return 'none';
    }
    if (at === columns.length - 1) return 'numbers';
    if (heading !== undefined) return HEADS_IDS.test(heading) && (heading || at === 0) ? 'none' : 'numbers';

    // With no heading to go by, ids are whole numbers that all differ.
    if (!cells.every((cell) => /^\d+$/.test(cell)) || new Set(cells).size < Math.max(2, cells.length))
      return 'numbers';
    if (at < named && named < columns.length - 1) return 'none';
    const endsName =
      named === at - 1 && (new Set(names?.cells).size === 1 || (mayBeCut && labels.delimiter !== ','));
    const leadsDecimals =
      at === named + 1 &&
      (countsUp(cells) ? cells.length > 2 : cells.every(({ length }) => length > 2)) &&
      columns.slice(at + 1).every((other) => /\d[.,]\d/.test(other.cells.join(' ')));
    if (endsName || leadsDecimals) doubt(at);
    return endsName ? 'names' : 'numbers';
  });

  if (mayBeCut) doubt(1);
  if (
    names &&
    !header &&
    (names.cells.some((name) => ODD_NAME.test(name)) || roles.indexOf('numbers') < named)
  )
    doubt(named);
  // With no names, a table's ids serve as names.
  if (!names && header && roles[0] === 'none' && columns[0].cells.every(Boolean)) roles[0] = 'names';
  return roles;
}
