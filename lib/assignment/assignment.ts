// What a teacher has set. The link that holds it is in link.ts, and the questions that follow from it in questions.ts.
import CRC32 from 'crc-32';
import type { Exercise } from '@/lib/exercises/exercise';
import type { ProblemKey } from '@/lib/exercises/practice/problem';
import { HEAD_STEPS, type HeadStep } from '@/lib/exercises/tasks/headSteps';
import type { Answer } from '@/lib/exercises/verdict';
import { DEFAULT_SCENE, type Scene } from '@/lib/scene/scene';

/** Its route, and its id under /embed/. */
export const ASSIGNMENT_ID = 'assignment';
export const MAX_TITLE_LENGTH = 100;
export const MAX_STUDENT_NAME_LENGTH = 100;
export const MAX_RUN = 20;
export const MAX_RUNS = 39;
export const PLACES = { usual: 2, most: 6 };

/** The ways to draw a student's own numbers. Links name theirs, so neither may change. */
export type Draw = 1 | 2;
export const LATEST_DRAW: Draw = 2;

/** `count` problems, from this seed on. */
export type PracticeRun = ProblemKey & { count: number };

export interface Assignment<Chosen = Exercise> {
  /** Blank if none was given. */
  title: string;
  scene: Scene;
  /** In the order of the working. */
  ask: readonly HeadStep[];
  exercises: readonly Chosen[];
  practice: readonly PracticeRun[];
  /** Whether each student has their own tokens and practice problems and, if so, the version of the draw. */
  varies: false | Draw;
  /** A hand-in needs a student id or email, and own numbers follow from it in place of the name. */
  needsId: boolean;
  /** The decimal places that the head's answers need. */
  places: number;
}

/** Every step of the playground's default head. */
export const PLAIN_ASSIGNMENT: Assignment<never> = {
  title: '',
  scene: DEFAULT_SCENE,
  ask: HEAD_STEPS.filter((step) => step !== 'projected'),
  exercises: [],
  practice: [],
  varies: false,
  needsId: false,
  places: PLACES.usual,
};

/** One student's work, by question. */
export type Answers = Readonly<Partial<Record<string, Answer>>>;

/** The records are large, so they are fetched only for an assignment that sets one. */
export type LoadExercises<Chosen = Exercise> = () => Promise<readonly Chosen[]>;

export function titleOf({ title }: Pick<Assignment, 'title'>): string {
  return title || 'Assignment';
}

export function questionCount({ ask, exercises, practice }: Assignment<unknown>): number {
  return practice.reduce((total, { count }) => total + count, ask.length + exercises.length);
}

/** One line, with single spaces, and without the unseen marks that come with a paste. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The same for every way of typing one name: capitals, spacing, composed accents and curly apostrophes. */
export function studentKey(name: string): string {
  return oneLine(name.normalize('NFKC')).replace(/[‘’ʼ]/g, "'").toLowerCase();
}

/** Students' numbers and the keys of their saved work rest on this, so it must not change. */
export function hashOf(text: string): number {
  return CRC32.str(text) >>> 0;
}
