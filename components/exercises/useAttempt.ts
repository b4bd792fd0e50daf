import { use, useState } from 'react';
import type { ExerciseBase } from '@/lib/exercises/exerciseBase';
import { type Answer, type Verdict, answersAgree } from '@/lib/exercises/verdict';
import { BLANK_ENTRY, type ProgressEntry, afterCheck, withFields } from '@/lib/progress/entry';
import { PlacementContext } from './placement';
import { askToKeepProgress, progress, useProgress } from './progress/useProgress';
import { useLinkedEntry } from './useLinkedEntry';

export interface Attempt {
  /** What stands in the fields now. */
  answer: Answer;
  /** Sets some fields and leaves the rest. `undefined` returns a field to its start. */
  change: (fields: Partial<Answer>) => void;
  /** Grades the answer, with these fields set first. */
  check: (fields?: Answer) => Promise<void>;
  /** Replaces the whole draft, with a step from lib/progress/drafts.ts, and puts the feedback away. */
  revise: (step: (entry: ProgressEntry) => ProgressEntry) => void;
  /** The last check's verdict. A diagnosis stays while the reader mends the answer; “Correct” does not. */
  verdict: Verdict | undefined;
  /** What kept the last check from giving any verdict. */
  failure: unknown;
  /** The answer has changed since that verdict. */
  isStale: boolean;
  /** How many checks there have been, so that the same verdict twice is announced twice. */
  checks: number;
  /** Whether the verdict points at this field, as it was when checked. */
  isAtFault: (field: string) => boolean;
  /** The figure may show its target: the reader has been graded, or has opened the solution. */
  isRevealed: boolean;
  /** How many steps of help are open: each hint, and then the solution. */
  help: number;
  setHelp: (steps: number) => void;
  entry: ProgressEntry;
  /** Given while the draft is a link's and not the reader's own. It returns to their own. */
  leaveLink: (() => void) | undefined;
  linkFaults: readonly string[];
}

/**
 * One reader's work on one exercise. `judge` is its pure grader, with whatever that has to wait for. `basis` stands for
 * any earlier answers that it follows from, and a verdict goes when that changes.
 */
export function useAttempt(
  { id, hints }: ExerciseBase,
  judge: (answer: Answer) => Verdict | Promise<Verdict>,
  basis?: string,
): Attempt {
  const saved = useProgress(({ entries }) => entries[id] ?? BLANK_ENTRY);
  const { setting } = use(PlacementContext);
  const { linked, setLinked, linkFaults } = useLinkedEntry(id);
  const unsaved = linked ?? (setting === 'lecture' ? BLANK_ENTRY : undefined);
  const [checked, setLast] = useState<{
    basis?: string;
    answer: Answer;
    verdict: Verdict;
    checks: number;
    wasGraded: boolean;
  }>();
  const last = checked?.basis === basis ? checked : undefined;
  const [failure, setFailure] = useState<unknown>();
  const [help, setOpenHelp] = useState(0);
  const { draft } = unsaved ?? saved;

  function update(change: (entry: ProgressEntry) => ProgressEntry): void {
    if (unsaved) setLinked((entry) => change(entry ?? BLANK_ENTRY));
    else progress.update(id, change);
  }

  function change(fields: Partial<Answer>): void {
    update((entry) => withFields(entry, fields));
  }

  async function check(fields?: Answer): Promise<void> {
    const answer = { ...draft, ...fields };
    if (fields) change(fields);
    setFailure(undefined);
    let verdict: Verdict;
    try {
      verdict = await judge(answer);
    } catch (error) {
      return setFailure(error);
    }
    update((entry) => afterCheck(entry, answer, verdict));
    if (!unsaved && verdict.status !== 'unfinished') askToKeepProgress();
    setLast((before) => ({
      basis,
      answer,
      verdict,
      checks: (before?.checks ?? 0) + 1,
      wasGraded: verdict.status !== 'unfinished' || Boolean(before?.wasGraded),
    }));
  }

  function clearFeedback(): void {
    setLast(undefined);
    setFailure(undefined);
    setOpenHelp(0);
  }

  function leaveLink(): void {
    setLinked(() => undefined);
    clearFeedback();
  }

  function isAtFault(field: string): boolean {
    if (!last?.verdict.fields.includes(field) || last.answer[field] !== draft[field]) return false;
    // A blank is not a fault.
    return last.verdict.status === 'wrong' || Boolean(draft[field]?.trim());
  }

  const isStale = last !== undefined && !answersAgree(last.answer, draft);
  return {
    answer: draft,
    change,
    check,
    revise(step) {
      update(step);
      clearFeedback();
    },
    verdict: failure || (isStale && last.verdict.status === 'correct') ? undefined : last?.verdict,
    failure,
    isStale,
    checks: last?.checks ?? 0,
    isAtFault,
    isRevealed: setting !== 'homework' && (Boolean(last?.wasGraded) || help > hints.length),
    help,
    setHelp(steps) {
      setOpenHelp(steps);
      update((entry) => ({ ...entry, help: Math.max(entry.help, steps) }));
    },
    entry: unsaved ?? saved,
    linkFaults,
    leaveLink: linked && !setting ? leaveLink : undefined,
  };
}
