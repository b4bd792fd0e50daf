import { type Matrix, matricesAgree, subtract } from '@/lib/linalg/matrix';
import type { ExerciseBase } from '../exerciseBase';
import type { NumbersMistake, NumbersTask } from '../kinds/numbers';

/** A task that is worked out from its numbers, with its own hints and solution. */
export type Worked<Task = NumbersTask> = Task & Pick<ExerciseBase, 'hints' | 'solution'>;

export interface Known {
  name: string;
  matrix: Matrix;
}

export function entrywise(a: Matrix, b: Matrix, combine: (a: number, b: number) => number): Matrix {
  return a.map((entries, row) => entries.map((entry, at) => combine(entry, b[row][at])));
}

/** Drops a mistake that happens to give the right answer, or the same answer as an earlier mistake, to within `gap`. */
export function tellable(
  answer: Matrix,
  mistakes: readonly NumbersMistake[],
  gap?: number,
): NumbersMistake[] {
  const answers = [answer, ...mistakes.map((mistake) => mistake.answer)];
  const areAlike = (a: Matrix, b: Matrix): boolean =>
    gap === undefined
      ? matricesAgree(a, b)
      : subtract(a.flat(), b.flat()).every((difference) => Math.abs(difference) <= gap);
  return mistakes.filter(
    (mistake, index) => answers.findIndex((other) => areAlike(other, mistake.answer)) === index + 1,
  );
}
