// Code that really runs. Running it is the view's job; the grader turns the run's checklist into a verdict.
import type { ExerciseBase } from '../exerciseBase';
import type { CodeStep } from '../findings';
import { type Answer, type Verdict, notFinished, solved, wrong } from '../verdict';

export type LadderStep = 'projection' | 'attention' | 'mask' | 'split' | 'concatenate';

/** The steps that lead from GPT-2's inputs to its attention weights, in order. */
export const REAL_STEPS = ['projection', 'split', 'mask'] as const;
export type RealStep = (typeof REAL_STEPS)[number];

export interface CodeExercise extends ExerciseBase {
  kind: 'code';
  /** Which checks are run. */
  step: LadderStep;
  /** The names of those checks, in order. */
  checklist: readonly string[];
  /** An earlier step whose code this one extends: the reader's own if they have solved it, and otherwise the given one. */
  extends?: { id: string; given: string };
  /** What the editor holds at first. */
  start: string;
}

export interface ChecklistItem {
  /** `waiting`: the code has not got as far as this step. */
  status: 'passed' | 'failed' | 'waiting';
  finding: CodeStep;
}

export interface CodeResult {
  checklist: readonly ChecklistItem[];
  /** What stopped the code, if anything did. It belongs to a line, and not to a step of the checklist. */
  error?: string;
}

export function codeOf({ start }: CodeExercise, answer: Answer): string {
  return answer.code ?? start;
}

export function gradeCode({ insight }: CodeExercise, { checklist, error }: CodeResult): Verdict {
  if (error !== undefined) return wrong({ code: 'code-stopped', error }, ['code']);
  if (checklist.length === 0) return notFinished({ code: 'not-run' });
  const failed = checklist.find(({ status }) => status === 'failed');
  if (failed) return wrong(failed.finding, ['code']);
  const waiting = checklist.find(({ status }) => status === 'waiting');
  return waiting ? notFinished(waiting.finding) : solved({ insight });
}

/** The solution as a program. Each of its paragraphs is one line of code. */
export function givenCode({ solution }: Pick<ExerciseBase, 'solution'>): string {
  return `${solution.join('\n').replaceAll('`', '')}\n`;
}
