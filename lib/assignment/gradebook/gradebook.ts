// A platform's own export of its gradebook: who is in it, and the same file with one more column.
import { greatest, max } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { BYTE_ORDER_MARK, asPlainText } from '@/lib/site/csv';
import { readFile } from '@/lib/site/readFile';
import { oneLine } from '../assignment';
import { type GradebookColumn, columnOf } from './columns';

const MAX_GRADEBOOK_MB = 20;
const DELIMITERS = [',', ';', '\t'];
/** Someone may have typed a title and notes above the headings. */
const LINES_SEARCHED = 20;
const FIRST_BYTE_OF_A_MARK = 0xef;
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

export interface GradebookFile {
  name: string;
  text: string;
  /** It began with a byte-order mark, which Excel needs. */
  isMarked: boolean;
}

/** A student in the gradebook. */
export interface GradebookRow {
  /** Its position among the file's lines. */
  line: number;
  /** The same in a later export, whatever the order of that one's lines. */
  key: string;
  name: string;
  /** Every id, username and email that the student might type. */
  ids: readonly string[];
  userId?: string;
  username?: string;
  participant?: string;
}

/** One record as it was written. A quoted cell may hold line breaks. */
interface Line {
  written: string;
  ending: string;
  cells: readonly string[];
}

export interface Gradebook {
  file: GradebookFile;
  delimiter: string;
  lines: readonly Line[];
  header: number;
  rows: readonly GradebookRow[];
}

export type GradebookReading = { gradebook: Gradebook } | { problem: string };

/** The parser gives only values. Each line's own text is kept as well, so that its quotes and spaces stay as they were. */
function linesOf(text: string, delimiter: string, most = Infinity): Line[] {
  const cell = `(?:"[^"]*(?:""[^"]*)*")?[^${delimiter}\\r\\n]*`;
  const record = new RegExp(`(${cell}(?:${delimiter}${cell})*)(\\r\\n?|\\n|$)`, 'g');
  const { parseRows } = dsvFormat(delimiter);
  const lines: Line[] = [];
  for (const [whole, written, ending] of text.matchAll(record)) {
    if (whole === '' || lines.length === most) break;
    const [cells = []] = parseRows(`${written}\n`);
    lines.push({ written, ending, cells: cells.map(oneLine) });
  }
  return lines;
}

/** The line with the most headings that are known. In a language that is not known, the line above the first email. */
function findHeader(text: string): { delimiter: string; header: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    // The parser takes any character after a closing quote for a delimiter.
    const lines = linesOf(text, delimiter, LINES_SEARCHED).map(({ written, cells }) => ({
      cells: written.replace(/"[^"]*"/g, '').split(delimiter).length === cells.length ? cells : [],
    }));
    const firstEmail = lines.findIndex(
      ({ cells }) => cells.length > 1 && cells.some((cell) => EMAIL.test(cell)),
    );
    return lines.map(({ cells }, header) => ({
      delimiter,
      header,
      known: cells.filter(columnOf).length || (header === firstEmail - 1 ? 0.5 : 0),
    }));
  });
  const best = greatest(candidates, ({ known }) => known);
  return best?.known ? best : undefined;
}

function isPointsPossible({ cells }: Line): boolean {
  return /^points possible$/i.test(cells.find(Boolean) ?? '');
}

function rowsOf(lines: readonly Line[], header: number): GradebookRow[] {
  const headings = lines[header].cells;
  const columns = headings.map(columnOf);
  const hasNames = columns.some((column) => column === 'name' || column === 'first' || column === 'last');
  const seen = new Map<string, number>();
  return lines.flatMap((each, line) => {
    const { cells } = each;
    if (line <= header || isPointsPossible(each) || String(cells) === String(headings)) return [];
    const under = (...wanted: (GradebookColumn | undefined)[]): string[] =>
      cells.filter((cell, at) => cell && wanted.includes(columns[at]));
    // Beside “Vorname”, a column headed “Name” has the last name. Beside a last name as well, it has the whole name.
    const parts = [...under('first'), ...under(columns.includes('last') ? 'last' : 'name')];
    const emails = under(undefined).filter((cell) => EMAIL.test(cell));
    const ids = [
      ...under('otherId', 'username', 'email'),
      ...(columns.includes('email') ? [] : emails),
      ...under('userId'),
    ];
    const name = (hasNames ? parts : cells.slice(0, 2).filter((cell) => !ids.includes(cell))).join(' ');
    if (!name && ids.length === 0) return [];

    const who = [name, ...ids].join(' | ');
    seen.set(who, (seen.get(who) ?? 0) + 1);
    return {
      line,
      key: `${who} | ${seen.get(who)}`,
      name,
      ids,
      userId: under('userId')[0],
      username: under('username')[0],
      participant: under('participant')[0]?.match(/\d+$/)?.[0],
    };
  });
}

export function readGradebook(file: GradebookFile): GradebookReading {
  if (file.text.includes('\0'))
    return {
      problem:
        'It is a spreadsheet’s own file or an archive. Export or save the gradebook as CSV, and choose that.',
    };
  if (file.text.includes('\uFFFD'))
    return {
      problem:
        'It is not saved as UTF-8, so letters such as é would be lost. Use the platform’s own export, or save it as “CSV UTF-8”.',
    };
  const found = findHeader(file.text);
  if (!found)
    return {
      problem:
        'It has no column of students. One needs a heading such as Student, Name, ID, Username or Email.',
    };
  const { delimiter, header } = found;
  const lines = linesOf(file.text, delimiter);
  const rows = rowsOf(lines, header);
  if (rows.length === 0) return { problem: 'It has headings, but no students under them.' };
  return { gradebook: { file, delimiter, lines, header, rows } };
}

export async function openGradebook(file: File): Promise<GradebookReading> {
  if (file.size > MAX_GRADEBOOK_MB * 1e6)
    return { problem: `It is larger than the limit of ${MAX_GRADEBOOK_MB} MB.` };
  const text = await readFile(file);
  if (text === undefined) return { problem: 'The browser could not read it.' };
  const [firstByte] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  return readGradebook({ name: file.name, text, isMarked: firstByte >= FIRST_BYTE_OF_A_MARK });
}

/** The title, numbered if a column has it already. */
export function headingFor({ lines, header }: Gradebook, title: string): string {
  let heading = asPlainText(title);
  for (let number = 2; lines[header].cells.includes(heading); number++)
    heading = `${asPlainText(title)} ${number}`;
  return heading;
}

export interface NewColumn {
  title: string;
  outOf: number;
  /** A row that is not here stays blank, which a platform reads as “no grade” and not as 0. */
  points: ReadonlyMap<GradebookRow, number>;
}

/** The file with a last column added, and all else as it was written. */
export function withColumn(gradebook: Gradebook, { title, outOf, points }: NewColumn): string {
  const { file, delimiter, lines, header } = gradebook;
  const byLine = new Map([...points].map(([{ line }, value]) => [line, String(value)]));
  const width = max(lines.slice(header), ({ cells }) => cells.length) ?? 0;
  const quotesAll = lines[header].written.startsWith('"');
  const { formatValue } = dsvFormat(delimiter);

  const text = lines.map((line, at) => {
    const { written, ending, cells } = line;
    // A line with no delimiter above the headings is a title, or Excel's `sep=;`.
    if (written.trim() === '' || (at < header && (cells.length < width || width === 1)))
      return written + ending;
    const value =
      at === header
        ? headingFor(gradebook, title)
        : isPointsPossible(line)
          ? String(outOf)
          : (byLine.get(at) ?? '');
    const cell = formatValue(value);
    const quoted = quotesAll && !cell.startsWith('"') ? `"${cell}"` : cell;
    return written + delimiter.repeat(width - cells.length + 1) + quoted + ending;
  });
  return (file.isMarked ? BYTE_ORDER_MARK : '') + text.join('');
}
