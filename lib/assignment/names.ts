// How two names, or two student ids, are compared.
import { studentKey } from './assignment';

/** Chinese, Japanese and Korean names are written with or without a space, so each character counts as a word. */
const SYLLABLE = /[\p{sc=Han}\p{sc=Hangul}]/gu;

function wordsOf(name: string): string[] {
  const plain = studentKey(name)
    .replace(SYLLABLE, ' $& ')
    .normalize('NFD')
    .replace(/[\u0300-\u036f']/g, '');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for “Zoë O’Neil” and “ONEIL, Zoe”: capitals, accents, punctuation and the order of words do not count. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ') || studentKey(name);
}

/** A spreadsheet drops the zeros at the start of a number, or keeps them by writing `="007"` or `'007`. */
export function idKey(id: string): string {
  return studentKey(id)
    .replace(/^="(.*)"$|^'|^mailto:|\s/g, '$1')
    .replace(/^0+(?=\d+$)/, '');
}

/** One word begins the other, or they differ by one letter or by the order of their letters. */
function areClose(a: string, b: string): boolean {
  if (a === b || /\d/.test(a + b)) return a === b;
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const leftOver = [...short].reduce((rest, letter) => rest.replace(letter, ''), long);
  return long.startsWith(short) || (short.length >= 3 && leftOver.length <= 1);
}

/** The share of the shorter name's words that the other name has too, allowing for a typing mistake in each. */
export function likeness(a: string, b: string): number {
  if (nameKey(a) === nameKey(b)) return 1;
  const [few, many] = [wordsOf(a), wordsOf(b)].sort((first, second) => first.length - second.length);
  return few.filter((word) => many.some((other) => areClose(word, other))).length / (few.length || 1);
}
