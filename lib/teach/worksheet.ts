// A link promises the same sheet for ever, so the draws here, and their order, must not change.
import { rewrite } from '@/lib/attention/convention';
import { ROLES, runHead } from '@/lib/attention/head';
import { matrixMarkup, matrixName } from '@/lib/exercises/markup';
import type { Problem } from '@/lib/exercises/practice/draw';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { MAX_SEED, type ProblemKey, SEED_RULE, readSeed } from '@/lib/exercises/practice/problem';
import { type Matrix, range, transpose } from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { formatCombination, formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import type { Opened } from '@/lib/site/address';
import { writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { type Random, seededRandom } from '@/lib/site/random';

/** All in the exercises' markup. */
export type WorksheetQuestion = Pick<Problem, 'statement' | 'answerText' | 'solution'>;

const PRACTICE: readonly Omit<ProblemKey, 'seed'>[] = [
  { kind: 'compose', level: 1 },
  { kind: 'compose', level: 2 },
  { kind: 'compose', level: 3 },
  { kind: 'shape', level: 1 },
  { kind: 'shape', level: 2 },
  { kind: 'scores', level: 2 },
  { kind: 'softmax', level: 2 },
  { kind: 'mask', level: 2 },
  { kind: 'mix', level: 2 },
];

/** A short sheet is the start of the long one. A link that does not say which is for the short one. */
export const SHEET_LENGTHS = [8, 12] as const;

export interface WorksheetKey {
  seed: number;
  length: (typeof SHEET_LENGTHS)[number];
}

export function writeSheet({ seed, length }: WorksheetKey): string {
  return writeFragment([
    ['seed', String(seed)],
    ['questions', String(length)],
  ]);
}

/** A seed that cannot be read stays as it is in `shown`. */
export function readSheet(fragment: string, shown: WorksheetKey): Opened<WorksheetKey> {
  const link = new LinkReader(fragment);
  if (!link.keys.has('seed')) link.refuse('seed', '', `not ${SEED_RULE}`, String(shown.seed));
  const state = {
    seed: link.value('seed', readSeed, SEED_RULE, shown.seed),
    length: link.choice('questions', SHEET_LENGTHS),
  };
  return { state, faults: link.faults };
}

function drawInvertible(random: Random): Matrix {
  for (;;) {
    const matrix = range(2).map(() => range(2).map(() => random.integer(-1, 2)));
    // A symmetric matrix would let a student who transposes it come out right.
    if (determinant(matrix) !== 0 && matrix[0][1] !== matrix[1][0]) return matrix;
  }
}

/** Three questions that take two tokens through one head. */
function headQuestions(random: Random): WorksheetQuestion[] {
  const [x, wq, wk, wv] = range(4).map(() => drawInvertible(random));
  const maps = { q: wq, k: wk, v: wv };
  const [rowQ, rowK, rowV] = [wq, wk, wv].map((matrix) => rewrite(matrix, 'col', 'row'));
  const head = runHead({ x, wq: rowQ, wk: rowK, wv: rowV, scaled: false });
  const [scores, weights] = [head.scores[0], head.weights[0]];
  // The two scores must differ, but not so much that one weight rounds to nothing.
  if (![1, 2].includes(Math.abs(scores[0] - scores[1]))) return headQuestions(random);

  const given = ROLES.map((role) => `$${matrixName(role)} = ${matrixMarkup(maps[role])}$`).join(', ');
  return [
    {
      statement: `${given} act on columns. Find the query, key and value of the token $x_1$ = ${formatVector(x[0])}.`,
      answerText: ROLES.map((role) => `$${role}_1$ = ${formatVector(head[role][0])}`).join('; '),
      solution: ROLES.map((role) => `$${role}_1$ = ${formatCombination(x[0], transpose(maps[role]))}.`),
    },
    {
      statement: `A second token is $x_2$ = ${formatVector(x[1])}. With the same matrices, find its key, and the two scores $q_1 · k_1$ and $q_1 · k_2$. Which token does the first attend to more?`,
      answerText: `$k_2$ = ${formatVector(head.k[1])}; the scores are ${scores.map((score) => formatNumber(score)).join(' and ')}; it attends to token ${scores[0] > scores[1] ? 1 : 2} more`,
      solution: range(2).map((key) => `$q_1 · k_${key + 1}$ = ${formatProducts(head.q[0], head.k[key])}.`),
    },
    {
      statement:
        'Convert those two scores into attention weights with softmax, without scaling them. Then find the first token’s output, to two decimal places.',
      answerText: `weights ${formatVector(weights)}; output ${formatVector(head.output[0])}`,
      solution: [
        `The output is the weighted sum of the two values: ${formatCombination(weights, head.v, 3)}.`,
      ],
    },
  ];
}

export function worksheet({ seed, length }: WorksheetKey): WorksheetQuestion[] {
  const random = seededRandom(seed);
  return [
    ...headQuestions(random),
    ...PRACTICE.map((key) => {
      const { statement, answerText, solution } = generateProblem({
        ...key,
        seed: random.integer(0, MAX_SEED),
      });
      return { statement, answerText, solution };
    }),
  ].slice(0, length);
}
