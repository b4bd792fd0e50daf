// Tables without brackets: a spreadsheet range, CSV, Markdown, or columns lined up with spaces.
import { dsvFormat } from 'd3-dsv';
import { quoted } from '@/lib/site/words';
import { splitAtSpaces, splitRow } from './brackets';
import { Refusal } from './refusal';

interface Delimited {
  cells: string[][];
  delimiter?: string;
}

const DELIMITERS = ['\t', ';', '|', ','];
const ONE_NUMBER_OR_TWO = /^[-−]?\d+(?:,\d+)?$/;
/** No whole number is written −0 or 05, so such a comma is a decimal one. */
const SURELY_DECIMAL = /^[-−]0,|,0\d/;

/** The first separator that most of the later lines have. Titles come early, and may hold anything. */
function findDelimiter(lines: string[]): string | undefined {
  const later = lines.slice(Math.floor(lines.length / 2)).map((line) => line.replace(/"[^"]*"/g, '_'));
  const common = (test: (line: string) => boolean): boolean => 2 * later.filter(test).length >= later.length;
  const found =
    DELIMITERS.find((delimiter) => common((line) => line.includes(delimiter))) ??
    // The later lines may be the short ones of a ragged table.
    DELIMITERS.find((delimiter) =>
      lines.some((line) => line.includes(delimiter) && !/\p{L}{2}|"/u.test(line)),
    );
  const isSpacedDecimals = found === ',' && common((line) => /\d [-−]?\d/.test(line) && !/,\D|\./.test(line));
  return isSpacedDecimals ? undefined : found;
}

function twoReadings(cell: string): Refusal {
  const [whole, part] = cell.split(',');
  return new Refusal(
    `Row 1 is ambiguous: ${quoted(cell)} could be the two entries ${whole} and ${part}, or the decimal ${whole}.${part}. Put the whole in square brackets for two entries, or use decimal points.`,
  );
}

/** `1,0;1,1` and `1 0; 1 1`, as in links and MATLAB, where a semicolon ends a row. */
function semicolonRows(text: string, lines: string[]): string[][] | undefined {
  const endsEachLine = lines.every((line) => !/;./.test(line));
  if (lines.length > 1 ? !endsEachLine : /[a-z"].*\n/i.test(text.trim())) return undefined;
  const rows = lines.flatMap((line) => line.split(';').map((row) => row.trim())).filter(Boolean);
  const couldBeDecimals = rows.every((row) => ONE_NUMBER_OR_TWO.test(row));
  if (!couldBeDecimals) return rows.some((row) => splitRow(row).length > 1) ? rows.map(splitRow) : undefined;
  if (rows.some((row) => !row.includes(',') || SURELY_DECIMAL.test(row))) return undefined;
  if (lines.length > 1 || rows.some((row) => row.endsWith(',0'))) return rows.map(splitRow);
  throw twoReadings(rows[0]);
}

/** Lines such as `0,25` are two columns of whole numbers, or one column with decimal commas. */
function isColumnOfDecimals(lines: string[]): boolean {
  const numbers = lines.filter((line) => !/\p{L}/u.test(line));
  if (numbers.length === 0 || !numbers.every((line) => ONE_NUMBER_OR_TWO.test(line))) return false;
  if (numbers.some((line) => SURELY_DECIMAL.test(line))) return true;
  const hasTwoHeadings = lines.some((line) => /\p{L}/u.test(line) && line.includes(','));
  if (!hasTwoHeadings && numbers.every((line) => /^0,\d{2,}$/.test(line))) throw twoReadings(numbers[0]);
  const odd = numbers.findIndex((line) => line.includes(',') !== numbers[0].includes(','));
  if (odd < 0) return false;
  const counts = numbers[0].includes(',') ? '1 entry, but row 1 has 2' : '2 entries, but row 1 has 1';
  throw new Refusal(
    `Row ${odd + 1} has ${counts}. If this is one column with decimal commas, use decimal points.`,
  );
}

export function delimitedCells(source: string): Delimited {
  const text = source
    // Markdown's rule, and the size that pandas prints below a table.
    .replace(/^[ |:]*-{2}[-|: ]*$|^\[\d+ rows x \d+ columns\]$/gm, '');
  const lines = text
    .split('\n')
    .filter((line) => /[\d½π]/.test(line))
    .map((line) => line.trim());
  const delimiter = findDelimiter(lines);

  const endsRows = delimiter === ';' || (delimiter !== '\t' && lines[0]?.endsWith(';'));
  const rows = endsRows ? semicolonRows(text, lines) : undefined;
  if (rows) return { cells: rows };
  if (!delimiter || (delimiter === ',' && isColumnOfDecimals(lines))) {
    return { cells: text.replaceAll('"', '').split('\n').map(splitAtSpaces) };
  }
  const unpadded = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return {
    cells: dsvFormat(delimiter).parseRows(unpadded, (row) => row.map((cell) => cell.trim())),
    delimiter,
  };
}
