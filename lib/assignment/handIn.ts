// What a student hands in, version 1: a name, the assignment's link and the answers as typed. It holds no marks.
import { isAnswer } from '@/lib/progress/entry';
import { isRecord } from '@/lib/site/json';
import { LONGEST_FRAGMENT } from '@/lib/site/kept';
import { quoted } from '@/lib/site/words';
import { type Answers, MAX_STUDENT_NAME_LENGTH, oneLine } from './assignment';

export const FORMAT = 'qkv-atlas-hand-in';
const VERSION = 1;

export interface HandIn {
  name: string;
  /** When it was made, by the student's clock, as an ISO date. */
  made: string;
  /** The fragment of the assignment's link. */
  assignment: string;
  answers: Answers;
}

export type HandInReading = { handIn: HandIn } | { problem: string };

/** Only ASCII, so that no encoding or mail program can change a name, and with it the student's numbers. */
export function writeHandIn(handIn: HandIn): string {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...handIn }, null, 1);
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(/[\u007f-\uffff]/g, escaped)}\n`;
}

export function handInFrom(value: unknown): HandInReading {
  if (!isRecord(value)) return { problem: 'It is damaged or cut short.' };
  if (value.format === 'qkv-atlas-progress')
    return {
      problem: 'It is a file of exported progress. A hand-in comes from the end of the assignment’s page.',
    };
  if (value.format !== FORMAT) return { problem: 'It is not a QKV Atlas hand-in.' };
  const { version, name, made, assignment, answers } = value;
  if (version !== VERSION)
    return {
      problem: `It is in version ${quoted(String(JSON.stringify(version)))} of the format, and this site reads version ${VERSION}.`,
    };
  const damaged = (part: string): HandInReading => ({
    problem: `It is damaged: its ${part} cannot be read.`,
  });
  if (typeof name !== 'string' || !oneLine(name) || name.length > 2 * MAX_STUDENT_NAME_LENGTH)
    return damaged('name');
  if (typeof made !== 'string' || Number.isNaN(Date.parse(made))) return damaged('date');
  if (typeof assignment !== 'string' || assignment.length > LONGEST_FRAGMENT) return damaged('assignment');
  if (!isRecord(answers) || !Object.values(answers).every(isAnswer)) return damaged('answers');
  return {
    handIn: {
      name: oneLine(name),
      made: new Date(made).toISOString(),
      assignment: assignment.replace(/\s/g, ''),
      answers: answers as Answers,
    },
  };
}
