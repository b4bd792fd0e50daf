// One calculation in several steps, each a table of numbers. A step is graded once those before it are right.
import type { Convention } from '@/lib/attention/convention';
import type { Reader } from '@/lib/numbers/reading';
import type { ExerciseBase } from '../exerciseBase';
import type { Named } from '../figures';
import { type Answer, type Verdict, notFinished, solved } from '../verdict';
import { type NumbersTask, gradeNumbers } from './numbers';

export interface Step extends NumbersTask {
  /** Begins the fields of its cells, as in `scores-r1c2`. */
  field: string;
  title: string;
  prompt: string;
}

export interface StepsTask {
  kind: 'steps';
  convention: Convention;
  givens: readonly Named[];
  steps: readonly Step[];
}

export type StepsExercise = ExerciseBase & StepsTask;

export function fieldIn({ field }: Step, cell: string): string {
  return `${field}-${cell}`;
}

/** The part of an answer that belongs to one step, with the fields named as a single table's are. */
export function answerTo(step: Step, answer: Answer): Answer {
  const prefix = fieldIn(step, '');
  const own = Object.entries(answer).filter(([field]) => field.startsWith(prefix));
  return Object.fromEntries(own.map(([field, text]) => [field.slice(prefix.length), text]));
}

export function hasBegunStep(step: Step, answer: Answer): boolean {
  return Object.values(answerTo(step, answer)).some((text) => text.trim());
}

export function gradeSteps(exercise: StepsExercise, answer: Answer, read: Reader): Verdict {
  for (const [index, step] of exercise.steps.entries()) {
    if (index > 0 && !hasBegunStep(step, answer))
      return notFinished({ code: 'step-next', done: index, title: step.title });
    const { status, findings, fields } = gradeNumbers({ ...exercise, ...step }, answerTo(step, answer), read);
    if (status === 'correct') continue;
    const about = { part: 'step', name: step.title } as const;
    return {
      status,
      findings: findings.map((finding) => ({ ...finding, about })),
      fields: fields.map((cell) => fieldIn(step, cell)),
    };
  }
  return solved(exercise);
}
