import type { Role } from '@/lib/attention/head';
import { sliceColumns } from '@/lib/linalg/grid';
import { byRole, headSpan } from '../heads';
import type { RunResult } from '../questions/run';
import type { Votes } from '../questions/votes';

export interface Exported extends RunResult {
  /** Set where q, k and v are cut to one head: the column of the whole at which each starts. */
  firstColumns?: Record<Role, number>;
  /** Of the sentence that is looked at. */
  votes?: Votes;
}

export function cutToHead(result: Exported): Exported {
  const spans = byRole((role) => headSpan(result.model.config, role, result.request.head));
  return {
    ...result,
    firstColumns: byRole((role) => spans[role].start),
    sentences: result.sentences.map((sentence) => ({
      ...sentence,
      ...byRole((role) => sliceColumns(sentence[role], spans[role])),
    })),
  };
}
