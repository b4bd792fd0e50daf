import { formatCount } from '@/lib/numbers/format';

export const MAX_SENTENCES = 8;
/** In all sentences together. */
export const MAX_TOKENS = 1024;
/** How many of the next word’s first candidates are sure to be the likeliest. */
export const LIKELIEST = 20;
/** Training stops once the word's probability passes `goal`. A longer text would need too much of a phone's memory. */
export const TRAINING = { goal: 0.5, steps: 30, textTokens: 48, wordTokens: 8 };
/** More than 1,024 of the longest token, and few enough to count at once. */
const MAX_CHARACTERS = 70_000;

/** Why a text of this length is not worth tokenising, if it is not. */
export function lengthFault(characters: number): string | undefined {
  if (characters <= MAX_CHARACTERS) return undefined;
  return `That is ${formatCount(characters)} characters, far over the limit of ${formatCount(MAX_TOKENS)} tokens.`;
}

export function countCharacters(texts: readonly string[]): number {
  return texts.reduce((total, { length }) => total + length, 0);
}
