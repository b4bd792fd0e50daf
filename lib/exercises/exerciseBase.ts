export const SERIES_NAMES = {
  identity: 'Try It: replace a matrix',
  compose: 'Try It: compose two matrices',
  diagram: 'Try It: read a diagram',
  real: 'Try It: change a real head',
  ladder: 'Write attention',
  check: 'Knowledge check',
  practice: 'Practice',
} as const;

/** What every exercise has. All of it is plain data, and its text is written in the markup of `markup.ts`. */
export interface ExerciseBase {
  /** Words with hyphens. It is an anchor, an embed's address and a key of saved progress, so it never changes. */
  id: string;
  title: string;
  series?: keyof typeof SERIES_NAMES;
  /** From 1, the easiest, to 3. A generated problem has none. */
  level?: 1 | 2 | 3;
  prompt: string;
  /** Given one at a time. */
  hints: readonly string[];
  /** The worked solution, a paragraph a step. */
  solution: readonly string[];
  /** What to take away. It follows “Correct”. */
  insight: string;
}

export function easiestFirst(a: Pick<ExerciseBase, 'level'>, b: Pick<ExerciseBase, 'level'>): number {
  return (a.level ?? 0) - (b.level ?? 0);
}
