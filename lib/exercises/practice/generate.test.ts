import { Matrix, determinant, inverse } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { LinkReader } from '@/lib/site/linkReader';
import { casesOf } from '@/tests/exercise-cases';
import frozenAttention from '@/tests/fixtures/practice-v1-attention.json';
import frozenGradient from '@/tests/fixtures/practice-v1-gradient.json';
import frozen from '@/tests/fixtures/practice-v1.json';
import { matrixMarkup } from '../markup';
import { generateProblem } from './generate';
import { FIRST_PROBLEM, LEVELS, readProblemKey } from './problem';

const SEEDS = 1000;
const rounded = (matrix) =>
  matrix.to2DArray().map((row) => row.map((entry) => Math.round(entry * 1e6) / 1e6 + 0));
const givens = (problem) =>
  problem.equation.filter((term) => term.matrix).map((term) => new Matrix(term.matrix));

/** Softmax along each row, by the numbers that the statement gives. */
function weightsOf(scores, { statement }) {
  const root = Math.sqrt(/d_k\$ = (\d+)/.exec(statement)?.[1] ?? 1);
  const powers = Matrix.div(scores, root).exp();
  if (statement.includes('causal')) powers.apply((row, key) => key > row && powers.set(row, key, 0));
  return powers.divColumnVector(powers.sum('row'));
}

/** Each check works the problem out again with ml-matrix, and gives the mistakes that must not pass. */
const REWORK = {
  compose(problem, level) {
    const [a, other] = givens(problem);
    const b = level === 3 ? other.mmul(inverse(a)) : other;
    const [product, reversed] = [b.mmul(a), a.mmul(b)];
    const answer = level === 3 ? b : product;
    expect(rounded(product)).not.toEqual(rounded(reversed));
    expect(Math.abs(determinant(product))).toBeGreaterThan(0.5);
    const x = Matrix.columnVector(problem.figure.x);
    expect(rounded(product.mmul(x))).not.toEqual(rounded(reversed.mmul(x)));
    const mistakes =
      level === 3
        ? [inverse(a).mmul(product), product.mmul(a), answer.transpose(), Matrix.sub(product, a)]
        : [reversed, Matrix.mul(a, b), answer.transpose(), Matrix.add(a, b)];
    expect(problem.mistakes.map((mistake) => rounded(new Matrix(mistake.answer)))).toEqual(
      mistakes.map(rounded),
    );
    return answer;
  },
  apply(problem, level) {
    const [w, x] = givens(problem);
    expect(w.columns).toBe(level === 3 ? 3 : 2);
    expect(x.to1DArray()).not.toContain(0);
    expect(problem.mistakes).toHaveLength(3);
    return w.mmul(x);
  },
  scores(problem) {
    const [q, k] = givens(problem);
    return q.mmul(k.transpose());
  },
  softmax: (problem) => weightsOf(givens(problem)[0], problem),
  mask(problem) {
    expect(problem.mistakes.map(({ message }) => message).join()).toContain('forgot the mask');
    return weightsOf(givens(problem)[0], problem);
  },
  mix(problem, level) {
    const [v, given] = givens(problem);
    const weights = level === 3 ? weightsOf(given, problem) : given;
    for (const total of weights.sum('row')) expect(total).toBeCloseTo(1, 9);
    return weights.mmul(v);
  },
};

// byHand.test.ts has the other kinds.
describe.each(Object.keys(REWORK).flatMap((kind) => LEVELS.map((level) => ({ kind, level }))))(
  '$kind, level $level',
  ({ kind, level }) => {
    test(`${SEEDS} seeds are sound`, () => {
      const statements = new Set();
      for (let seed = 0; seed < SEEDS; seed++) {
        const problem = generateProblem({ kind, level, seed });
        statements.add(problem.statement);
        const { grade, solution, mistakes } = casesOf(problem);
        const verdicts = mistakes.map(({ change }) => grade({ ...solution, ...change }));
        expect([grade(solution).status, grade({}).status]).toEqual(['correct', 'unfinished']);
        expect(
          verdicts.map(
            ({ status, message }, index) => status === 'wrong' && message.includes(mistakes[index].message),
          ),
        ).not.toContain(false);

        if (kind === 'shape') {
          const sizes = Object.values(problem.sizes);
          expect(new Set(sizes).size).toBe(sizes.length);
        } else {
          const answer = rounded(REWORK[kind](problem, level));
          expect(rounded(new Matrix(problem.answer))).toEqual(answer);
          if (['compose', 'apply'].includes(kind))
            expect(answer.flat().every((entry) => Number.isInteger(entry) && Math.abs(entry) <= 9)).toBe(
              true,
            );
          if (kind !== 'apply')
            expect(problem.answerText).toContain(
              matrixMarkup(answer.map((row) => row.map((entry) => +entry.toFixed(2)))),
            );
        }
      }
      expect(statements.size).toBeGreaterThan(SEEDS / 3);
    });
  },
);

function open(fragment) {
  const link = new LinkReader(fragment);
  return { key: readProblemKey(link), faults: link.faults };
}

test.each([...frozen, ...frozenAttention, ...frozenGradient])(
  '$link gives the problem that it always gave',
  ({ link, statement, answer }) => {
    const { key, faults } = open(link);
    expect(faults).toEqual([]);
    const problem = generateProblem(key);
    // The wording may improve. The numbers may not change.
    const numbers = (text) => text.match(/−?\d+/g);
    expect([numbers(problem.statement), numbers(problem.answerText)]).toEqual([
      numbers(statement),
      numbers(answer),
    ]);
  },
);

test('a missing key takes its default, and a bad one is named', () => {
  expect(open('#v=1&seed=9&other=1')).toEqual({
    key: { ...FIRST_PROBLEM, seed: 9 },
    faults: [],
  });
  const { key, faults } = open('#kind=shape&level=4&seed=-1');
  expect(key).toEqual({ ...FIRST_PROBLEM, kind: 'shape' });
  expect(faults).toEqual([expect.stringContaining('level is “4”'), expect.stringContaining('seed is “-1”')]);
});
