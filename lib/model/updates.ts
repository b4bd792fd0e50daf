// A rank-1 update: x W gains (x · a) b. Its two vectors are kept as a short text, which is what a link carries.
import type { Vector } from '@/lib/linalg/matrix';
import type { ModelConfig } from './config';
import { type Edit, type Update, writeEdit } from './edits';
import { widthOf } from './heads';
import { checksumOf } from './weights/checksum';

export type UpdateVectors = Record<'a' | 'b', Vector>;

/** An entry is one of these characters, which stand for −31 to 31 times its vector's unit. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-';
const MOST_UNITS = 31;
const PACKED = /^((?:\d{1,3}(?:\.\d+)?(?:e-\d+)?,[A-Za-z\d-]+;){2})([\da-f]+)$/;

const checksumOfText = (text: string): string => checksumOf(new TextEncoder().encode(text));

/** How many entries a and b have. */
export function lengthsOf(
  { role, head }: Pick<Update, 'role'> & { head: number | '*' },
  config: ModelConfig,
): Record<'a' | 'b', number> {
  return { a: config.width, b: head === '*' ? widthOf(config, role) : config.headWidth };
}

function packVector(vector: Vector): string {
  const unit = Number((Math.max(...vector.map(Math.abs)) / MOST_UNITS).toPrecision(3));
  // Three digits of the unit leave the largest entry within 0.2 of 31 units, so it rounds to a digit.
  return `${unit},${vector.map((entry) => DIGITS[MOST_UNITS + (unit && Math.round(entry / unit))]).join('')};`;
}

/** Rounds the vectors: `unit,digits;unit,digits;checksum`. */
export function packVectors({ a, b }: UpdateVectors): string {
  const text = packVector(a) + packVector(b);
  return text + checksumOfText(text);
}

export function isIntactUpdate(packed: string): boolean {
  const parts = PACKED.exec(packed);
  return parts !== null && checksumOfText(parts[1]) === parts[2];
}

/** The vectors of an edit, with its factor taken into b. */
export function vectorsOf({ packed, factor }: Pick<Update, 'packed' | 'factor'>): UpdateVectors {
  const [a, b] = [1, factor].map((times, index) => {
    const [unit, digits] = packed.split(';')[index].split(',');
    // Short decimals, so that an export does not write 0.30000000000000004.
    return Array.from(digits, (digit) =>
      Number(((DIGITS.indexOf(digit) - MOST_UNITS) * Number(unit) * times).toPrecision(12)),
    );
  });
  return { a, b };
}

/** As in a link, but without an update's long numbers. */
export function nameOfEdit(edit: Edit): string {
  return writeEdit(edit.kind === 'update' ? { ...edit, packed: '…' } : edit);
}
