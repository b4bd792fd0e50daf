import { type Grid, rowOf, rowsOf } from '@/lib/linalg/grid';
import type { Edit, Operation } from '../edits';
import type { Provenance } from '../provenance';
import type { AskEngine } from './computed';
import type { SentenceResult } from './run';
import { type Numbers, type Subject, runLast } from './subject';

export type HeadAtWork = Record<'weights' | 'output', readonly Numbers[]>;

/** One head, before and after a change to its whole layer. */
export interface Trial {
  labels: readonly string[];
  before: HeadAtWork;
  after: HeadAtWork;
  /** The largest change of any one number. Masked scores do not count. */
  changes: Record<'scores' | 'weights' | 'output', number>;
}

function largestChange(before: Grid, after: Grid, isCausal = false): number {
  let largest = 0;
  for (let row = 0; row < before.rows; row++) {
    const [a, b] = [rowOf(before, row), rowOf(after, row)];
    const end = isCausal ? row + 1 : a.length;
    for (let at = 0; at < end; at++) largest = Math.max(largest, Math.abs(a[at] - b[at]));
  }
  return largest;
}

function atWork({ weights, output }: SentenceResult): HeadAtWork {
  return { weights: rowsOf(weights), output: rowsOf(output) };
}

export async function trial(
  { change, ...subject }: Subject & { change: Operation },
  ask: AskEngine,
): Promise<Provenance & Trial> {
  const { provenance, sentence: before, labels } = await runLast(subject, ask);
  const edits: Edit[] = [...(subject.edits ?? []), { ...change, layer: subject.layer, head: '*' }];
  const { sentence: after } = await runLast({ ...subject, edits }, ask);
  const changes = {
    scores: largestChange(before.scores, after.scores, true),
    weights: largestChange(before.weights, after.weights, true),
    output: largestChange(before.output, after.output),
  };
  return { ...provenance, labels, before: atWork(before), after: atWork(after), changes };
}
