import type { Role } from '@/lib/attention/head';
import { type Grid, rowsOf, stackRows } from '@/lib/linalg/grid';
import { byRole } from '../heads';
import type { Token } from '../provenance';
import type { SentenceResult } from '../questions/run';

/** A batch as it is drawn: its sentences' rows one below another, without padding. */
export interface Batch extends Record<Role | 'x', Grid> {
  rows: { token: Token; sentence: number; position: number }[];
  rotated?: Record<'q' | 'k', Grid>;
  /** Each sentence's tokens. */
  tokens: Token[][];
  /** B and T: the number of sentences, and the length of the longest. */
  shape: [number, number];
}

/** One number of Q, K or V. `row` counts through the whole batch. */
export interface BatchEntry {
  role: Role;
  row: number;
  column: number;
}

/** The batch may have grown shorter since the entry was chosen. */
export function entryWithin(batch: Batch | undefined, entry: BatchEntry): BatchEntry {
  return { ...entry, row: Math.max(0, Math.min(entry.row, (batch?.rows.length ?? 0) - 1)) };
}

export function stackBatch(
  sentences: readonly Pick<SentenceResult, Role | 'x' | 'tokens' | 'rotated'>[],
): Batch {
  const stack = (grids: Grid[]): Grid =>
    stackRows(grids.flatMap(rowsOf), { start: 0, length: grids[0]?.columns ?? 0 });
  const [q, k] = (['q', 'k'] as const).map((role) =>
    sentences.flatMap(({ rotated }) => rotated?.[role] ?? []),
  );
  const longest = Math.max(0, ...sentences.map(({ tokens }) => tokens.length));
  return {
    x: stack(sentences.map(({ x }) => x)),
    ...byRole((role) => stack(sentences.map((sentence) => sentence[role]))),
    rotated: q.length > 0 ? { q: stack(q), k: stack(k) } : undefined,
    rows: sentences.flatMap(({ tokens }, sentence) =>
      tokens.map((token, position) => ({ token, sentence, position })),
    ),
    tokens: sentences.map(({ tokens }) => tokens),
    shape: [sentences.length, longest],
  };
}
