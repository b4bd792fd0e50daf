import type { Answer, Verdict } from '@/lib/exercises/verdict';

export const PROGRESS_VERSION = 1;

/** From least to most. An exercise never moves down this list. `compared` is for answers in words, which get no grade. */
const STANDINGS = ['open', 'compared', 'helped', 'solved'] as const;
export type Standing = (typeof STANDINGS)[number];

/** What is remembered of one exercise. */
export interface Entry {
  /** What stands in its fields now. */
  draft: Answer;
  /** What was last checked. */
  answer: Answer;
  standing: Standing;
  /** How many steps of help were opened: each hint, and then the solution. */
  help: number;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
}

export type Entries = Readonly<Record<string, Entry>>;

export const BLANK_ENTRY: Entry = { draft: {}, answer: {}, standing: 'open', help: 0, updated: 0 };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isExerciseId(id: string): boolean {
  return /^[a-z0-9][a-z0-9-]{0,79}$/.test(id);
}

function isAnswer(value: unknown): value is Answer {
  return isRecord(value) && Object.values(value).every((text) => typeof text === 'string');
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** The entry that some parsed JSON holds, if it holds one. Checked by hand, since every page with an exercise loads this. */
export function entryFrom(value: unknown): Entry | undefined {
  if (!isRecord(value)) return undefined;
  const { draft, answer, help, updated } = value;
  const standing = STANDINGS.find((known) => known === value.standing);
  const isSound = isAnswer(draft) && isAnswer(answer) && standing && isCount(help) && isCount(updated);
  return isSound ? { draft, answer, standing, help, updated } : undefined;
}

export function isNewerFormat(value: unknown): boolean {
  return isRecord(value) && typeof value.version === 'number' && value.version > PROGRESS_VERSION;
}

function higher(a: Standing, b: Standing): Standing {
  return STANDINGS.indexOf(a) >= STANDINGS.indexOf(b) ? a : b;
}

export function afterCheck(entry: Entry, answer: Answer, { status }: Verdict): Entry {
  if (status === 'unfinished') return entry;
  const solved = entry.help > 0 ? 'helped' : 'solved';
  const earned = ({ wrong: 'open', compare: 'compared', correct: solved } as const)[status];
  return { ...entry, answer, standing: higher(entry.standing, earned) };
}

/** Two histories of one exercise as one: the later work, and the better standing. */
export function mergeEntries(a: Entry, b: Entry): Entry {
  const later = b.updated >= a.updated ? b : a;
  return { ...later, standing: higher(a.standing, b.standing), help: Math.max(a.help, b.help) };
}

export function hasBegun({ draft, help }: Entry): boolean {
  return help > 0 || Object.values(draft).some(Boolean);
}
