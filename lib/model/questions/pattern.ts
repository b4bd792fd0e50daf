import { rowsOf } from '@/lib/linalg/grid';
import type { Provenance } from '../provenance';
import type { AskEngine } from './computed';
import type { SentenceResult } from './run';
import { type Numbers, type Subject, labelsOf, runLast } from './subject';

/** One head's attention weights. */
export interface HeadPattern {
  ids: readonly number[];
  labels: readonly string[];
  weights: readonly Numbers[];
}

export function patternOf({ tokens, weights }: SentenceResult): HeadPattern {
  return { ids: tokens.map(({ id }) => id), labels: labelsOf(tokens), weights: rowsOf(weights) };
}

export async function pattern(subject: Subject, ask: AskEngine): Promise<Provenance & HeadPattern> {
  const { provenance, sentence } = await runLast(subject, ask);
  return { ...provenance, ...patternOf(sentence) };
}
