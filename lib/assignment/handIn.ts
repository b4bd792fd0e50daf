// What a student hands in: who they are, the assignment's link and the answers as typed. It holds no marks.
import { isAnswer } from '@/lib/progress/entry';
import { isRecord } from '@/lib/site/json';
import { LONGEST_FRAGMENT } from '@/lib/site/kept';
import { quoted } from '@/lib/site/words';
import { type Answers, MAX_STUDENT_NAME_LENGTH, oneLine } from './assignment';

export const FORMAT = 'qkv-atlas-hand-in';
/** Version 1 had no `id`, `seed` or `work`. */
const VERSION = 2;

export interface HandIn {
  /** The name to show. The student can correct it, so two hand-ins of one student may spell it differently. */
  name: string;
  /** The student id or email, as typed, if one was given. It can be corrected too. */
  id?: string;
  /**
   * What the student first entered: their id where own numbers need one, and otherwise their name. Own numbers
   * follow from it, and no correction changes it. Read it with `seedOf`. Two students with the same `studentKey` of it
   * have the same numbers: either they share a name, or one began under the other's.
   */
  seed?: string;
  /**
   * A random label, made when a student starts. It stays through corrections, and moves to another device with
   * exported progress. So one `work` under two spellings is one student, and one `work` under two unlike names and ids is a copy.
   * Two labels under one name are two students, or one who began again on another device.
   */
  work?: string;
  /** When it was made, by the student's clock, as an ISO date. */
  made: string;
  /** The fragment of the assignment's link. */
  assignment: string;
  answers: Answers;
}

export type HandInReading = { handIn: HandIn } | { problem: string };

/** The text that a hand-in's own numbers follow from. In version 1 that is the name. */
export function seedOf({ seed, name }: Pick<HandIn, 'seed' | 'name'>): string {
  return seed ?? name;
}

/** Only ASCII, so that no encoding or mail program can change the seed, and with it the student's numbers. */
export function writeHandIn(handIn: HandIn): string {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...handIn }, null, 1);
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u007f-\uffff]/g, escaped)}\n`;
}

function isShortText(value: unknown): value is string {
  return typeof value === 'string' && value.length <= 2 * MAX_STUDENT_NAME_LENGTH;
}

/** The hand-in that some parsed JSON holds, of any version. */
export function handInFrom(value: unknown): HandInReading {
  if (!isRecord(value)) return { problem: 'It is damaged or cut short.' };
  if (value.format === 'qkv-atlas-progress')
    return {
      problem: 'It is a file of exported progress. A hand-in comes from the end of the assignment’s page.',
    };
  if (value.format !== FORMAT) return { problem: 'It is not a QKV Atlas hand-in.' };
  const { version, name, id = '', seed = '', work = '', made, assignment, answers } = value;
  if (version !== 1 && version !== VERSION)
    return {
      problem: `It is in version ${quoted(String(JSON.stringify(version)))} of the format, and this site reads versions 1 and ${VERSION}.`,
    };
  const damaged = (part: string): HandInReading => ({
    problem: `It is damaged: its ${part} cannot be read.`,
  });
  if (!isShortText(name) || !oneLine(name)) return damaged('name');
  if (!isShortText(id)) return damaged('student id');
  if (!isShortText(seed)) return damaged('seed');
  if (!isShortText(work)) return damaged('label');
  if (typeof made !== 'string' || Number.isNaN(Date.parse(made))) return damaged('date');
  if (typeof assignment !== 'string' || assignment.length > LONGEST_FRAGMENT) return damaged('assignment');
  if (!isRecord(answers) || !Object.values(answers).every(isAnswer)) return damaged('answers');
  return {
    handIn: {
      name: oneLine(name),
      ...(oneLine(id) && { id: oneLine(id) }),
      ...(oneLine(seed) && { seed: oneLine(seed) }),
      ...(oneLine(work) && { work: work.replace(/\s/g, '') }),
      made: new Date(made).toISOString(),
      assignment: assignment.replace(/\s/g, ''),
      answers: answers as Answers,
    },
  };
}
