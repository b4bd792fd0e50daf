// A link promises the same problem for ever, so the draws here, and their order, must not change.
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
import { seededRandom } from '@/lib/site/random';
import { askedTensors } from '../kinds/shape';
import { matrixMarkup } from '../markup';
import { inNumbers } from '../shapes';
import { APPLICATION_MISTAKES, applicationTask } from '../tasks/application';
import { COMPOSITION_MISTAKES, factorTask, productTask } from '../tasks/composition';
import { attentionTask, fusedTask, projectionTask } from '../tasks/tensors';
import { drawMask, drawScores, drawSoftmax, drawWeightedSum } from './attention';
import { drawCache, drawOperations, drawParameters } from './counting';
import { type Drawn, type Generator, drawMatrix } from './draw';
import { drawHead, drawRope, drawTwoHeads } from './heads';
import { type PracticeKind, type ProblemKey, problemId } from './problem';

export type Problem = Drawn & { id: string; title: string };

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

const drawComposition: Generator = (random, level) => {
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
    chapter: 'composition',
    prompt,
    statement: `$A = ${matrixMarkup(a)}$ and $${other}$ act on columns. ${prompt}`,
    answerText: `$${isProduct ? 'M' : 'B'} = ${matrixMarkup(task.answer)}$`,
    insight: 'Both routes end at the same point, for every input.',
  };
};

const drawApplication: Generator = (random, level) => {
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
    chapter: 'matrix-as-rule',
    prompt: 'Where does $W$ send $x$? Drag $y$ there, or type it.',
    statement: `$W = ${matrixMarkup(matrix)}$ and $x$ = ${formatVector(x)}, a column. Find $y = W x$.`,
    answerText: `$y$ = ${formatVector(image)}`,
    insight: 'The entries of $x$ say how far to walk along each column.',
  };
};

const drawShapes: Generator = (random, level) => {
  const [B, T, S] = [random.integer(2, 8), random.integer(3, 20), random.integer(3, 20)];
  const [d_k, d_v, h] = [
    random.pick([8, 16, 32, 64]),
    random.pick([16, 24, 32, 48]),
    random.pick([2, 4, 6, 8, 12]),
  ];
  const d_model = h * d_k;
  const { task, prompt } = {
    1: {
      task: projectionTask({ B, T, d_model, d_k }),
      prompt: `A batch holds ${B} sentences of ${T} tokens, each a row of ${d_model} numbers. A query has ${d_k}. Give the shapes of $W_Q$ and of $Q = X W_Q$.`,
    },
    2: {
      task: attentionTask({ B, T, S, d_k, d_v }),
      prompt: `In each of ${B} examples, ${T} queries attend to ${S} keys. Queries and keys have ${d_k} numbers, and values ${d_v}. Give the shapes of the scores and of the output.`,
    },
    3: {
      task: fusedTask({ B, T, d_model, h, d_k }),
      prompt: `$X$ is (${B}, ${T}, ${d_model}). One matrix $W$ fuses $W_Q$, $W_K$ and $W_V$, each square, for ${h} heads. Give the shapes of $W$, of $Y = X W$, of $Q$, and of one head’s part of $Q$.`,
    },
  }[level];
  const sizes = Object.values(task.sizes);
  if (new Set(sizes).size < sizes.length) return undefined;
  const answers = askedTensors(task).map(({ name, shape }) => `$${name}$: ${inNumbers(shape, task.sizes)}`);
  return {
    ...task,
    chapter: 'many-tokens',
    prompt,
    statement: prompt,
    answerText: answers.join('; '),
    insight: 'A product sums over the axis that its two factors share, and keeps the other axes.',
  };
};

const GENERATORS: Record<PracticeKind, Generator> = {
  compose: drawComposition,
  apply: drawApplication,
  shape: drawShapes,
  scores: drawScores,
  softmax: drawSoftmax,
  mask: drawMask,
  mix: drawWeightedSum,
  head: drawHead,
  heads: drawTwoHeads,
  rope: drawRope,
  parameters: drawParameters,
  operations: drawOperations,
  cache: drawCache,
};

export function generateProblem(key: ProblemKey): Problem {
  const random = seededRandom(key.seed);
  for (;;) {
    const drawn = GENERATORS[key.kind](random, key.level);
    if (drawn) return { ...drawn, id: problemId(key), series: 'practice', title: `Problem ${key.seed}` };
  }
}
