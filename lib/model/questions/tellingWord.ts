import { greatest } from 'd3-array';
import type { Token } from '../provenance';

/** A byte-pair vocabulary is numbered from the common to the rare, and this much of it is mostly grammar. */
const COMMON_TOKENS = 1000;

/** Of the tokens that two sentences share, the id of the one that a reader most likely means to compare. */
export function tellingWord(first: readonly Token[], second: readonly Token[]): number | undefined {
  const shared = first.filter(({ id }) => second.some((other) => other.id === id));
  // A sentence's first word has no space before it, which makes a rare token even of “She”.
  const words = shared.filter(({ text }) => /^ \p{L}/u.test(text));
  const contentWords = words.filter(({ id }) => id >= COMMON_TOKENS);
  // Until the sentences part, a token has the same query in both.
  const parting = first.findIndex(({ id }, position) => id !== second[position]?.id);
  const inOtherContext = contentWords.filter((token) => first.indexOf(token) >= parting);
  const candidates = [inOtherContext, contentWords, words].find(({ length }) => length > 0) ?? shared;
  return greatest(candidates, ({ id }) => id)?.id;
}
