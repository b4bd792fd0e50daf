// Replace each of W_Q, W_K and W_V with the identity: predict, swap, and say what was lost.
import { type HeadResult, ROLES, type Role, runHead } from '@/lib/attention/head';
import { type Matrix, blend, identity, matricesAgree } from '@/lib/linalg/matrix';
import type { ExerciseBase } from '../exerciseBase';
import type { RoundStep } from '../findings';
import { type Answer, ON, type Verdict, notFinished, solved, wrong } from '../verdict';
import { type ChoiceQuestion, type Option, chosenOption } from './choice';

export const PREDICTED_PARTS = ['weights', 'v', 'output'] as const;
export type PredictedPart = (typeof PREDICTED_PARTS)[number];
type Prediction = 'changes' | 'stays';

interface Round {
  /** For each outcome, what to say to a reader who predicts it wrongly. What really happens is computed. */
  surprises: Readonly<Record<PredictedPart, string>>;
  /** Answers to “What was lost?”. */
  losses: readonly Option[];
}

export interface IdentityExercise extends ExerciseBase {
  kind: 'identity';
  tokens: readonly string[];
  /** One token a row, and weights that act on rows. */
  head: { x: Matrix; wq: Matrix; wk: Matrix; wv: Matrix };
  rounds: Readonly<Record<Role, Round>>;
}

export function roundField(role: Role, step: PredictedPart | 'swapped' | 'lost'): string {
  return `${role}-${step}`;
}

/** A role's matrix, a fraction `t` of the way to the identity. */
export function swappedMatrix({ head }: IdentityExercise, role: Role, t: number): Matrix {
  const learned = head[`w${role}`];
  return blend(learned, identity(learned.length), t);
}

export function runSwapped(exercise: IdentityExercise, role: Role, t: number): HeadResult {
  return runHead({ ...exercise.head, [`w${role}`]: swappedMatrix(exercise, role, t) });
}

export function observe(exercise: IdentityExercise, role: Role, outcome: PredictedPart): Prediction {
  const [before, after] = [0, 1].map((t) => runSwapped(exercise, role, t)[outcome]);
  return matricesAgree(before, after) ? 'stays' : 'changes';
}

export function lossQuestion({ rounds }: IdentityExercise, role: Role): ChoiceQuestion {
  return { field: roundField(role, 'lost'), text: 'What was lost?', options: rounds[role].losses };
}

export function hasPredicted(role: Role, answer: Answer): boolean {
  return PREDICTED_PARTS.every((outcome) => ['changes', 'stays'].includes(answer[roundField(role, outcome)]));
}

/** The step that a round is waiting for, if any. */
export function nextStep(exercise: IdentityExercise, role: Role, answer: Answer): RoundStep | undefined {
  if (!hasPredicted(role, answer)) return 'predict';
  if (answer[roundField(role, 'swapped')] !== ON) return 'swap';
  return chosenOption(lossQuestion(exercise, role), answer) ? undefined : 'say-what-was-lost';
}

interface RoundFault {
  text: string;
  isPrediction: boolean;
  fields: string[];
}

function faultOf(exercise: IdentityExercise, role: Role, answer: Answer): RoundFault | undefined {
  const missed = PREDICTED_PARTS.filter(
    (outcome) => answer[roundField(role, outcome)] !== observe(exercise, role, outcome),
  );
  if (missed.length > 0) {
    const fields = missed.map((outcome) => roundField(role, outcome));
    return { text: exercise.rounds[role].surprises[missed[0]], isPrediction: true, fields };
  }
  const text = chosenOption(lossQuestion(exercise, role), answer)?.fault;
  return text ? { text, isPrediction: false, fields: [roundField(role, 'lost')] } : undefined;
}

export function gradeIdentity(exercise: IdentityExercise, answer: Answer): Verdict {
  const done = ROLES.filter((role) => !nextStep(exercise, role, answer));
  const [next] = ROLES.flatMap((role) => {
    const step = nextStep(exercise, role, answer);
    return step ? { role, step } : [];
  });
  const fault = done.map((role) => faultOf(exercise, role, answer)).find(Boolean);
  if (!fault) return next ? notFinished({ code: 'round-step', ...next, done }) : solved(exercise);

  // A finished round gets its feedback at once, though the whole cannot be wrong until it is complete.
  const { fields, ...found } = fault;
  return (next ? notFinished : wrong)(
    { code: 'round-fault', ...found, isBeforeTheEnd: Boolean(next) },
    fields,
  );
}
