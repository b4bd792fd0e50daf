import { type Matrix, range } from '@/lib/linalg/matrix';
import { type Random, seededRandom } from '@/lib/site/random';
import type { Named } from '../figures';
import type { NumbersExercise } from '../kinds/numbers';
import type { ShapeExercise } from '../kinds/shape';
import type { StepsExercise } from '../kinds/steps';
import { matrixMarkup } from '../markup';
import { type Level, type ProblemKey, problemId } from './problem';

type Unnamed<T> = Omit<T, 'id' | 'title'>;
export type Drawn = (Unnamed<NumbersExercise> | Unnamed<ShapeExercise> | Unnamed<StepsExercise>) & {
  /** The whole problem in markup, for paper: it needs no figure. */
  statement: string;
  /** The answer in markup. The worked solution is `solution`. */
  answerText: string;
};

/** Draws one candidate, or gives `undefined` if it came out degenerate. */
export type Generator = (random: Random, level: Level) => Drawn | undefined;

export function drawMatrix(
  random: Random,
  [rows, columns]: readonly [rows: number, columns: number],
  low: number,
  high: number,
): Matrix {
  return range(rows).map(() => range(columns).map(() => random.integer(low, high)));
}

/** The given matrices, for a statement. */
export const written = (givens: readonly Named[]): string =>
  givens.map(({ name, matrix = [] }) => `$${name} = ${matrixMarkup(matrix)}$`).join(', ');

export type Problem = Drawn & { id: string; title: string };

export function problemFrom(generator: Generator, key: ProblemKey): Problem {
  const random = seededRandom(key.seed);
  for (;;) {
    const drawn = generator(random, key.level);
    if (drawn) return { ...drawn, id: problemId(key), series: 'practice', title: `Problem ${key.seed}` };
  }
}
