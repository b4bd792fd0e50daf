// An assignment as one student's questions, and their marks. The student's page and the teacher's both use this.
import type { Exercise } from '@/lib/exercises/exercise';
import { type Finding, wordsOf } from '@/lib/exercises/findings';
import { gradeAtOnce } from '@/lib/exercises/grade';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { MAX_SEED, PRACTICE_NAMES } from '@/lib/exercises/practice/problem';
import { type Answer, ON } from '@/lib/exercises/verdict';
import { range } from '@/lib/linalg/matrix';
import { readPlainNumber } from '@/lib/numbers/plain';
import type { Reader } from '@/lib/numbers/reading';
import { isBlank } from '@/lib/progress/entry';
import { createMemory } from '@/lib/site/memory';
import { type Answers, type Assignment, hashOf, studentKey } from './assignment';
import { headQuestions } from './headQuestions';
import type { Mark } from './marks';
import { variantOf } from './variant';

/** A slip's own message is about one student's cells, and says nothing of a class. */
const UNNAMED = 'A slip in the arithmetic, or a mistake that the grader does not know.';

/** One student's questions. Each question's `id` is its key in a hand-in. */
export interface Sheet {
  ids: readonly string[];
  /** The same object until an answer that it follows from changes. */
  question: (index: number, answers: Answers) => Exercise;
  mark: (index: number, answers: Answers) => Mark;
}

/** The assignment with one student's own numbers, if it has such. */
export function personalised(assignment: Assignment, seedText: string): Assignment {
  const { ask, practice, varies } = assignment;
  if (!varies) return assignment;
  const personal = hashOf(studentKey(seedText));
  return {
    ...assignment,
    scene: ask.length > 0 ? variantOf(assignment, varies, personal) : assignment.scene,
    practice: practice.map((run) => ({ ...run, seed: run.seed + personal })),
  };
}

export function sheetOf(assignment: Assignment, read: Reader): Sheet {
  const { ask, exercises, practice } = assignment;
  const problems = practice
    .flatMap(({ seed, count, ...key }) =>
      range(count).map((index) => ({ ...key, seed: (seed + index) % (MAX_SEED + 1) })),
    )
    .map((key, index) => ({
      ...generateProblem(key),
      id: `practice-${index + 1}`,
      title: `${PRACTICE_NAMES[key.kind]}, level ${key.level}`,
    }));
  const others = [...exercises, ...problems];
  const questionOn = headQuestions(assignment, read);
  const remembered = createMemory();

  const question: Sheet['question'] = (index, answers) =>
    index < ask.length ? questionOn(ask[index], answers) : others[index - ask.length];
  return {
    ids: [...ask, ...others.map(({ id }) => id)],
    question,
    mark(index, answers) {
      const asked = question(index, answers);
      return remembered(asked.id, [asked, answers[asked.id]], () => markOf(asked, answers[asked.id], read));
    },
  };
}

export function questionsOf(
  assignment: Assignment,
  seedText: string,
  answers: Answers,
  read: Reader,
): Exercise[] {
  const { ids, question } = sheetOf(personalised(assignment, seedText), read);
  return ids.map((_, index) => question(index, answers));
}

const formulasByAnswer = new WeakMap<Answer, string[]>();

/** What a reader of numbers has to know before these answers are marked. */
export function formulasIn(answers: Answers): string[] {
  return Object.values(answers).flatMap((answer = {}) => {
    const formulas =
      formulasByAnswer.get(answer) ??
      Object.keys(answer).flatMap((field) =>
        /(?:^|-)r\d+c\d+$/.test(field) && answer[field] !== ON && !readPlainNumber(answer[field])
          ? answer[field]
          : [],
      );
    formulasByAnswer.set(answer, formulas);
    return formulas;
  });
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
  const isSlip = ['numbers', 'steps'].includes(question.kind) && !has('known-mistake');
  return { outcome: 'wrong', mistakes: isSlip ? [UNNAMED] : [...new Set(findings.map(wordsOf))], entries };
}
