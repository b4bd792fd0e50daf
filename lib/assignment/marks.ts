// What a mark is, and how marks add up. It has no graders, so a page can show marks without loading them.
import { rollups } from 'd3-array';
import type { Exercise } from '@/lib/exercises/exercise';
import type { EntryCount } from '@/lib/exercises/verdict';

export const MARK_STATUSES = {
  right: { name: 'Right', sign: '✓' },
  followed: { name: 'Right, given earlier answers', sign: '→' },
  wrong: { name: 'Wrong', sign: '✗' },
  unfinished: { name: 'Not finished', sign: '…' },
  written: { name: 'Written, for a person to read', sign: '¶' },
  blank: { name: 'Not answered', sign: '–' },
} as const;
export type MarkStatus = keyof typeof MARK_STATUSES;

export interface Mark {
  outcome: MarkStatus;
  /** For a wrong answer, what the grader found, in the exercises' markup. */
  mistakes: readonly string[];
  /** For a table of numbers that has one right answer. */
  entries?: EntryCount;
  /** The words or the code. */
  text?: string;
}

/** Words need a reader, and a stranger's code is never run. */
export function isMarked({ kind }: Exercise): boolean {
  return kind !== 'words' && kind !== 'code';
}

export function earnsPoint({ outcome }: Mark): boolean {
  return outcome === 'right' || outcome === 'followed';
}

export function describeMark(mark: Mark): string {
  const { outcome, entries } = mark;
  const isPartly = entries && entries.total > 1 && !earnsPoint(mark);
  return `${MARK_STATUSES[outcome].name}${isPartly ? `, with ${entries.right} of ${entries.total} entries right` : ''}`;
}

/** From 0 to 1. A question that has no entries to count is all or nothing. */
export function shareRight(mark: Mark): number {
  return mark.entries ? mark.entries.right / mark.entries.total : Number(earnsPoint(mark));
}

/** The mistakes in one question, with who made each. The commonest is first. */
export function commonestMistakes(
  students: readonly { name: string; marks: readonly Mark[] }[],
  question: number,
): [mistake: string, names: string[]][] {
  const made = students.flatMap(({ name, marks }) =>
    marks[question].mistakes.map((mistake) => ({ name, mistake })),
  );
  return rollups(
    made,
    (same) => same.map(({ name }) => name),
    ({ mistake }) => mistake,
  ).sort((a, b) => b[1].length - a[1].length);
}
