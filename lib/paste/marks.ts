// Guesses the decimal mark: first whether commas part entries, and then whether 1,234 is a thousand.
import { type DecimalMark, EITHER, GROUPED } from './cells';

interface Guess {
  mark: DecimalMark;
  isSure: boolean;
}

/** A decimal point, a run such as 1,2,3, or a comma beside anything but digits: commas are separators. */
const COMMAS_SEPARATE = /\.\d|\d,\d+,\S|[^\d\s],\S|\d,[^\d\s]/;
/** Numbers are parted by something else, so a comma is inside one. */
const OTHERS_SEPARATE = /\b\d+[ \t|&]+[-−]?\d|\b\d+; ?[-−]?\d[^]*\n|\n[^]*\b\d+; ?[-−]?\d/;
/** `[0,5 1,5]`, unless a comma was forgotten. */
const SPACED_IN_BRACKETS = /[[(][^[\]()]*\d(?:,\d+ [-−]?| [-−]?\d+,)\d/;

/** Gives nothing unless every comma between digits could be either a decimal mark or a separator. */
export function markOfText(source: string): Guess | undefined {
  const text = source.trim();
  const pairs = text.match(/(?<!\d)\d+,\d+/g);
  if (!pairs || COMMAS_SEPARATE.test(text)) return undefined;
  if (OTHERS_SEPARATE.test(text))
    return SPACED_IN_BRACKETS.test(text) ? { mark: ',', isSure: false } : undefined;
  // No whole number is written −0 or 05.
  if (/[-−]0,\d|\d,0\d/.test(text)) return { mark: ',', isSure: !/,\d{3}\b/.test(text) };
  if (/^(?:0,\d\d+(?:[;\n]|$))+$|\d,\d+, [-−]?\d+,\d|[\t|] ?[-−]?\d+,\d/.test(text))
    return { mark: ',', isSure: false };
  if (/[[{⟦]\s*[-−]?\d|\([^;]*\)/.test(text)) return undefined;
  // Between semicolons, a part without a comma shows a European CSV.
  const parts = text.split(/[;\n]/).filter(Boolean);
  if (/"[-−]?\d/.test(text) || (text.includes(';') && parts.some((part) => !part.includes(','))))
    return { mark: ',', isSure: true };
  // Halves, quarters and numbers under one. On one line with no bracket or space, they may be a link's rows.
  const areLikely = pairs.every((pair) => /^0,[1-9]|,[27]?5$/.test(pair));
  if (areLikely && /[\n(]|; /.test(text)) return { mark: ',', isSure: false };
  if (!text.includes('\n')) return { mark: '.', isSure: parts.length > 1 && /,0(?:;|$)/.test(text) };
  // Lines such as 1,2 are CSV, unless each could well be a decimal.
  if (pairs.every((pair) => /^0,[1-9]|,(?:5|\d\d+)$/.test(pair))) return { mark: '.', isSure: false };
  return pairs.length === parts.length ? { mark: '.', isSure: true } : undefined;
}

/** The decimal mark that a cell shows beyond doubt. */
function markOf(cell: string): string | undefined {
  if (EITHER.test(cell)) return undefined;
  const grouping = GROUPED.exec(cell)?.[1];
  if (grouping === '.' || grouping === ',') return grouping === '.' ? ',' : '.';
  return /[.,](?=\d)/.exec(cell)?.[0];
}

/** Gives nothing unless a cell such as 1,234 depends on the mark. */
export function markOfCells(cells: string[], hasSemicolons: boolean): Guess | undefined {
  const open = cells.filter((cell) => EITHER.test(cell));
  const shown = new Set(cells.flatMap((cell) => markOf(cell) ?? []));
  if (open.length === 0 || !(shown.has(',') || open.join(' ').includes(','))) return undefined;
  const mark = shown.has('.') ? '.' : ',';
  return { mark, isSure: open.every((cell) => cell.includes(mark)) && (shown.size > 0 || hasSemicolons) };
}
