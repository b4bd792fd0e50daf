// What a page needs to know before the reader is loaded.
import { formatCount } from '@/lib/numbers/format';
import { MAX_NUMBER_LENGTH } from '@/lib/numbers/reading';

/** The matrix that a paste goes into. */
export interface Target {
  title: string;
  /** The most that it takes or, if `isFixed`, its only size. */
  rows: number;
  columns: number;
  isFixed?: boolean;
  /** Its rows are tokens, which labels can name. */
  hasNames?: boolean;
}

export function isVector({ rows, columns }: Target): boolean {
  return Math.min(rows, columns) === 1 && rows !== columns;
}

const MAX_SIZE = 1_000_000;

export function sizeRefusal(size: number, unit: 'characters' | 'bytes'): string | undefined {
  if (size <= MAX_SIZE) return undefined;
  return `Too large: that is ${formatCount(size)} ${unit}, and the limit is ${formatCount(MAX_SIZE)} (1 MB).`;
}

/** Whether a paste is one number or formula, which its cell takes as if it were typed. */
export function isOneCell(source: string, target: Target): boolean {
  if (source.length > MAX_NUMBER_LENGTH) return false;
  const text = source.normalize('NFKC').trim();
  if (
    /[\n\r\t;[{⟨&\\]|,\D|\D,|,.*[,.]|\..*,|^\(.*,|\.(?!sqrt|sin|cos|exp|log)[a-z]+\(|[\d.)] +[-−]?[\d.]/.test(
      text,
    )
  )
    return false;
  // Where a vector may be meant, 3,4 could be one. No whole number is written −0 or 05.
  const takesVector = target.hasNames || isVector(target);
  return !takesVector || !text.includes(',') || /^[-−]0,|,0\d/.test(text);
}

export interface Pasted {
  text: string;
  /** The clipboard's HTML, if that holds a rendered matrix. */
  mathHtml?: string;
}
