import { type Answer, type Verdict, answersAgree } from '@/lib/exercises/verdict';
import { isRecord } from '@/lib/site/json';

export const PROGRESS_VERSION = 1;

/** From least to most. An exercise never moves down this list. `compared` is for answers in words, which get no grade. */
const STANDINGS = ['open', 'compared', 'helped', 'solved'] as const;
export type Standing = (typeof STANDINGS)[number];

/** What is remembered of one exercise. */
export interface ProgressEntry {
  /** What stands in its fields now. */
  draft: Answer;
  /** What was last checked. */
  answer: Answer;
  standing: Standing;
  /** How many steps of help were opened: each hint, and then the solution. */
  help: number;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  /** Different work on the same exercise, which the reader can switch to. */
  others?: readonly Answer[];
  /** The draft that Undo brings back. It stays in this browser, and goes once new work has been graded. */
  cleared?: Answer;
}

export type ProgressEntries = Readonly<Record<string, ProgressEntry>>;

export const BLANK_ENTRY: ProgressEntry = { draft: {}, answer: {}, standing: 'open', help: 0, updated: 0 };

export function isExerciseId(id: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,79}$/.test(id);
}

export function isAnswer(value: unknown): value is Answer {
  return isRecord(value) && Object.values(value).every((text) => typeof text === 'string');
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** The entry that some parsed JSON holds, if it holds one. Checked by hand, since every page with an exercise loads this. */
export function entryFrom(value: unknown): ProgressEntry | undefined {
  if (!isRecord(value)) return undefined;
  const { draft, answer, help, updated, others, cleared } = value;
  const standing = STANDINGS.find((known) => known === value.standing);
  const isSound = isAnswer(draft) && isAnswer(answer) && standing && isCount(help) && isCount(updated);
  const areOthersSound = others === undefined || (Array.isArray(others) && others.every(isAnswer));
  if (!isSound || !areOthersSound || !(cleared === undefined || isAnswer(cleared))) return undefined;
  return { draft, answer, standing, help, updated, others, cleared };
}

export function isNewerFormat(value: unknown): boolean {
  return isRecord(value) && typeof value.version === 'number' && value.version > PROGRESS_VERSION;
}

export function higher(a: Standing, b: Standing): Standing {
  return STANDINGS.indexOf(a) >= STANDINGS.indexOf(b) ? a : b;
}

export function withFields(entry: ProgressEntry, fields: Partial<Answer>): ProgressEntry {
  const given = Object.entries({ ...entry.draft, ...fields }).filter(([, text]) => text !== undefined);
  return { ...entry, draft: Object.fromEntries(given) as Answer };
}

export function afterCheck(entry: ProgressEntry, answer: Answer, { status }: Verdict): ProgressEntry {
  if (status === 'unfinished') return entry;
  const solved = entry.help > 0 ? 'helped' : 'solved';
  const earned = ({ wrong: 'open', compare: 'compared', correct: solved } as const)[status];
  // A slow check can end after Start again.
  const cleared = answersAgree(entry.draft, answer) ? undefined : entry.cleared;
  return { ...entry, answer, standing: higher(entry.standing, earned), cleared };
}

export function isBlank(draft: Answer): boolean {
  return Object.values(draft).every((text) => text.trim() === '');
}

export function hasBegun({ draft, help }: ProgressEntry): boolean {
  return help > 0 || !isBlank(draft);
}
