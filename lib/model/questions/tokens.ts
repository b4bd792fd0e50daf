import type { Engine, Study } from '../engine';
import type { Provenance, Token } from '../provenance';

/** The tokens of the last text. No weights are needed. */
export async function tokens(
  { texts, precision = 'exact' }: Study,
  engine: Engine,
): Promise<Provenance & { tokens: Token[] }> {
  const found = engine.model.tokenizer.tokenizeBatch(texts).at(-1) ?? [];
  return { model: engine.info, origins: [], precision, tokens: found };
}
