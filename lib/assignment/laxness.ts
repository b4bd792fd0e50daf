// Whether an assignment's numbers let a wrong answer pass.
import { type NumbersExercise, passes } from '@/lib/exercises/kinds/numbers';
import { type Matrix, matricesAgree } from '@/lib/linalg/matrix';
import { readPlain } from '@/lib/numbers/read';
import { type HeadAssignment, headQuestions } from './headQuestions';

/** For each question: zeros and the usual mistakes, as far as they would be marked right. */
function wrongAnswersPassed(assignment: HeadAssignment): [NumbersExercise, Matrix[]][] {
  const questionOn = headQuestions(assignment, readPlain);
  return assignment.ask.map((step) => {
    const question = questionOn(step, {});
    const zeros = question.answer.map((row) => row.map(() => 0));
    const wrong = [zeros, ...question.mistakes.map(({ answer }) => answer)];
    return [question, wrong.filter((answer) => passes(question, answer))];
  });
}

/** The titles of the questions in which the rounding is to blame. */
export function laxQuestions(assignment: HeadAssignment): string[] {
  return wrongAnswersPassed(assignment)
    .filter(([{ answer }, passed]) => passed.some((wrong) => !matricesAgree(wrong, answer)))
    .map(([{ title }]) => title);
}

/** This also counts a mistake that gives exactly the right answer. */
export function countPassed(assignment: HeadAssignment): number {
  return wrongAnswersPassed(assignment).flatMap(([, passed]) => passed).length;
}
