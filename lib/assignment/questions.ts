// An assignment as one student's questions, and their marks. The student's page and the teacher's both use this.
import type { Exercise } from '@/lib/exercises/exercise';
import type { Finding } from '@/lib/exercises/findings';
import { gradeAtOnce } from '@/lib/exercises/grade';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { MAX_SEED, PRACTICE_NAMES } from '@/lib/exercises/practice/problem';
import { type Answer, ON } from '@/lib/exercises/verdict';
import { wordsOf } from '@/lib/exercises/wording';
import { range } from '@/lib/linalg/matrix';
import type { Reader } from '@/lib/numbers/reading';
import { isBlank } from '@/lib/progress/entry';
import { type Answers, type Assignment, hashOf, studentKey } from './assignment';
import { headQuestions } from './headQuestions';
import type { Mark } from './marks';
import { variantOf } from './variant';

/** A slip's own message is about one student's cells, and says nothing of a class. */
const UNNAMED = 'A slip in the arithmetic, or a mistake that the grader does not know.';

/** Each question's `id` is its key in a hand-in. */
export function questionsOf(
  assignment: Assignment,
  name: string,
  answers: Answers,
  read: Reader,
): Exercise[] {
  const { scene, ask, exercises, practice, varies } = assignment;
  const personal = varies ? hashOf(studentKey(name)) : 0;
  const problems = practice
    .flatMap(({ seed, count, ...key }) =>
      range(count).map((index) => ({ ...key, seed: (seed + index + personal) % (MAX_SEED + 1) })),
    )
    .map((key, index) => ({
      ...generateProblem(key),
      id: `practice-${index + 1}`,
      title: `${PRACTICE_NAMES[key.kind]}, level ${key.level}`,
    }));
  const own = varies && ask.length > 0 ? variantOf(scene, personal) : scene;
  return [...headQuestions({ ...assignment, scene: own }, answers, read), ...exercises, ...problems];
}

/** What a reader of numbers has to know before these answers are marked. */
export function numbersIn(answers: Answers): string[] {
  const fields = Object.values(answers).flatMap((answer = {}) => Object.entries(answer));
  return fields.filter(([field, text]) => /^r\d+c\d+$/.test(field) && text !== ON).map(([, text]) => text);
}

export function markOf(question: Exercise, answer: Answer = {}, read: Reader): Mark {
  if (isBlank(answer)) return { outcome: 'blank', mistakes: [] };
  if (question.kind === 'words' || question.kind === 'code')
    return { outcome: 'written', mistakes: [], text: answer[question.kind] ?? '' };
  const { status, findings, entries } = gradeAtOnce(question, answer, read);
  const has = (wanted: Finding['code']): boolean => findings.some(({ code }) => code === wanted);
  if (status === 'correct')
    return { outcome: has('follows-earlier-slip') ? 'followed' : 'right', mistakes: [], entries };
  if (status !== 'wrong') return { outcome: 'unfinished', mistakes: [], entries };
  const isSlip = question.kind === 'numbers' && !has('known-mistake');
  return { outcome: 'wrong', mistakes: isSlip ? [UNNAMED] : [...new Set(findings.map(wordsOf))], entries };
}
