import type { Finding } from './findings';

/** What the reader has entered, as text, by field. The fields' names are saved and appear in links. */
export type Answer = Readonly<Record<string, string>>;

/** How many entries of a table pass. One that is blank or unreadable does not. */
export interface EntryCount {
  right: number;
  total: number;
}

export interface Verdict {
  /** `compare` is no grade: the reader is shown a model answer. */
  status: 'unfinished' | 'wrong' | 'correct' | 'compare';
  findings: readonly Finding[];
  /** The fields to point at. */
  fields: readonly string[];
  /** For a table of numbers that has one right answer. */
  entries?: EntryCount;
}

/** The value of a field that is ticked, picked or switched on. */
export const ON = 'yes';

export function notFinished(finding: Finding, fields: readonly string[] = []): Verdict {
  return { status: 'unfinished', findings: [finding], fields };
}

export function wrong(found: Finding | readonly Finding[], fields: readonly string[] = []): Verdict {
  return { status: 'wrong', findings: [found].flat(), fields };
}

/** Text that was written for just this answer. */
export function authored(text: string): Finding {
  return { code: 'authored', text };
}

export function solved({ insight }: { insight: string }): Verdict {
  return { status: 'correct', findings: [authored(insight)], fields: [] };
}

/** For an answer in several parts: the first that is unfinished, or else the first that is wrong, pointing at all such. */
export function firstFault(parts: readonly (Verdict | undefined)[]): Verdict | undefined {
  const faults = parts.filter((fault) => fault !== undefined);
  if (faults.length === 0) return undefined;
  const fields = faults.flatMap((fault) => fault.fields);
  return faults.find(({ status }) => status === 'unfinished') ?? wrong(faults[0].findings, fields);
}

/** What the exercise itself says of a mistake that it foresees. */
export function knownMistake(text: string): Finding & { code: 'known-mistake' } {
  return { code: 'known-mistake', text };
}

export function answersAgree(a: Answer, b: Answer): boolean {
  return Object.keys({ ...a, ...b }).every((field) => a[field] === b[field]);
}

/** The field of a cell in a matrix or table, from indices that count from 0: `r1c2`. */
export function cellField(row: number, column: number): string {
  return `r${row + 1}c${column + 1}`;
}
