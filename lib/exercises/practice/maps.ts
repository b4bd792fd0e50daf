// Practice in applying and composing maps. As in generate.ts, the draws and their order must not change.
import {
  type Matrix,
  type Vector,
  apply,
  identity,
  matricesAgree,
  multiply,
  norm,
  range,
  subtract,
} from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { formatVector } from '@/lib/numbers/format';
import { matrixMarkup } from '../markup';
import { APPLICATION_MISTAKES, applicationTask } from '../tasks/application';
import { COMPOSITION_MISTAKES, factorTask, productTask } from '../tasks/composition';
import { type Generator, drawMatrix } from './draw';

const LARGEST_ANSWER = 9;
const PROBES: readonly Vector[] = [
  [1, 1],
  [1, -1],
  [2, 1],
  [1, 2],
  [-1, 2],
];

function isFriendly(matrix: Matrix): boolean {
  return matrix.flat().every((entry) => Math.abs(entry) <= LARGEST_ANSWER);
}

function hasNegative(...matrices: Matrix[]): boolean {
  return matrices.flat(2).some((entry) => entry < 0);
}

export const drawComposition: Generator = (random, level) => {
  const [a, b] = range(2).map(() => drawMatrix(random, [2, 2], level === 1 ? 0 : -2, level === 2 ? 3 : 2));
  const [product, reversed] = [multiply(b, a), multiply(a, b)];
  if (determinant(product) === 0 || !isFriendly(product)) return undefined;
  if ([a, b, product].some((matrix) => matricesAgree(matrix, identity(2)))) return undefined;
  if (level > 1 && !hasNegative(a, b)) return undefined;
  // Then the undoing map is in whole numbers too.
  if (level === 3 && Math.abs(determinant(a)) !== 1) return undefined;
  // The figure follows one vector, which has to show that the order matters.
  const x = PROBES.find((probe) => norm(subtract(apply(product, probe), apply(reversed, probe))) > 0);
  if (!x) return undefined;

  const first = { name: 'A', matrix: a };
  const isProduct = level < 3;
  const task = isProduct
    ? productTask(first, { name: 'B', matrix: b }, x)
    : factorTask(first, { name: 'M', matrix: product }, x);
  if (task.mistakes.length < COMPOSITION_MISTAKES) return undefined;
  const prompt = isProduct
    ? 'Find the one matrix $M$ that does $A$ first and then $B$.'
    : 'Doing $A$ first and then $B$ is the same as doing $M$. Find $B$.';
  const other = isProduct ? `B = ${matrixMarkup(b)}` : `M = ${matrixMarkup(product)}`;
  return {
    ...task,
    prompt,
    statement: `$A = ${matrixMarkup(a)}$ and $${other}$ act on columns. ${prompt}`,
    answerText: `$${isProduct ? 'M' : 'B'} = ${matrixMarkup(task.answer)}$`,
    insight: 'Both routes end at the same point, for every input.',
  };
};

export const drawApplication: Generator = (random, level) => {
  const inputs = level === 3 ? 3 : 2;
  const matrix = drawMatrix(random, [2, inputs], level === 1 ? 0 : -2, 3);
  const x = range(inputs).map(() => random.pick(level === 1 ? [1, 2, 3] : [-2, -1, 1, 2, 3]));
  const task = applicationTask({ name: 'W', matrix }, x, 'y');
  const image = task.answer.flat();
  if (determinant(matrix.map((row) => row.slice(0, 2))) === 0 || norm(image) === 0) return undefined;
  if (!isFriendly(task.answer) || task.mistakes.length < APPLICATION_MISTAKES) return undefined;
  if (level > 1 && !hasNegative(matrix)) return undefined;
  return {
    ...task,
    prompt: 'Where does $W$ send $x$? Drag $y$ there, or type it.',
    statement: `$W = ${matrixMarkup(matrix)}$ and $x$ = ${formatVector(x)}, a column. Find $y = W x$.`,
    answerText: `$y$ = ${formatVector(image)}`,
    insight: 'The entries of $x$ say how far to walk along each column.',
  };
};
