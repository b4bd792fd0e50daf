import { rowOf } from '@/lib/linalg/grid';
import { type Matrix, range } from '@/lib/linalg/matrix';
import type { Provenance } from '../provenance';
import type { AskEngine } from './computed';
import { type Subject, runLast } from './subject';

/** The last token's raw scores, a row for each head. */
export interface HeadScores {
  labels: readonly string[];
  scores: Matrix;
}

export async function headScores(subject: Subject, ask: AskEngine): Promise<Provenance & HeadScores> {
  const { provenance, labels } = await runLast(subject, ask);
  const scores = [];
  for (const head of range(provenance.model.config.heads)) {
    const { sentence } = await runLast({ ...subject, head }, ask);
    scores.push([...rowOf(sentence.scores, labels.length - 1)]);
  }
  return { ...provenance, labels, scores };
}
