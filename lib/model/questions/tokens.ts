import type { Engine, Study } from '../engine';
import type { Provenance, Token } from '../provenance';

const NEEDS_NO_SPACE = /^[.,;:!?)…\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
/** How the site writes a token that carries on the last word. */
const CARRIES_ON = /^(…|\.\.\.)(?=[\p{L}\p{N}])/u;

/** A word's first token holds the space before it. Punctuation has none, and nor do scripts that are written without. */
export function spaced(text: string, typed: string): string {
  const word = typed.trim();
  return (/\s$/.test(text) || NEEDS_NO_SPACE.test(word) ? '' : ' ') + word.replace(CARRIES_ON, '');
}

/** The tokens of a word, as the reader types it, when it follows the last text. No weights are needed. */
export async function tokens(
  { texts, word, precision = 'exact' }: Study & { word: string },
  engine: Engine,
): Promise<Provenance & { tokens: Token[] }> {
  const [found] = engine.model.tokenizer.tokenizeBatch([spaced(texts.at(-1) ?? '', word)]);
  return { model: engine.info, origins: [], precision, tokens: found };
}
