import { Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { TOPICS } from '@/content/exercises/self-test';
import { blockMultiplications, blockParameters } from '@/lib/attention/cost';
import { range, sum } from '@/lib/linalg/matrix';
import { casesOf } from '@/tests/exercise-cases';
import frozen from '@/tests/fixtures/practice-v1-by-hand.json';
import { selfTest } from '../selfTest';
import { generateProblem } from './generate';
import { LEVELS } from './problem';

const numbersIn = (text) => text.replaceAll(',', '').match(/\d+/g).map(Number);
const matricesOf = (terms) =>
  Object.fromEntries(
    terms.filter(({ matrix }) => matrix).map(({ name, matrix }) => [name, new Matrix(matrix)]),
  );

/** Attention with ml-matrix, by what the statement says. */
function attention({ givens, statement }, heads) {
  const given = matricesOf(givens);
  const [q, k, v] = ['Q', 'K', 'V'].map((name) => given[name] ?? given.X.mmul(given[`W_${name}`]));
  const terms = range(heads).map((head) => {
    const part = (matrix) => matrix.subMatrix(0, matrix.rows - 1, 2 * head, 2 * head + 1);
    const powers = part(q)
      .mmul(part(k).transpose())
      .div(statement.includes('with no scaling') ? 1 : Math.SQRT2)
      .exp();
    if (statement.includes('causal')) powers.apply((row, key) => key > row && powers.set(row, key, 0));
    const output = powers.divColumnVector(powers.sum('row')).mmul(part(v));
    return given.W_O ? output.mmul(given.W_O.subMatrix(2 * head, 2 * head + 1, 0, 1)) : output;
  });
  return terms.reduce((total, term) => total.add(term)).to1DArray();
}

/** Each works the answer out again from the statement. The counts use the formulas that are checked against PyTorch. */
const REWORK = {
  head: (problem) => attention(problem, 1),
  heads(problem, level) {
    if (level > 1) return attention(problem, 2);
    const { head_1: first, head_2: second, W_O: wo } = matricesOf(problem.equation);
    return first
      .mmul(wo.subMatrix(0, 1, 0, 1))
      .add(second.mmul(wo.subMatrix(2, 3, 0, 1)))
      .to1DArray();
  },
  rope({ equation, prompt }) {
    const [degrees, ...positions] = numbersIn(prompt);
    const [q, k] = positions.map((position, at) => {
      const [[a, b], angle] = [equation[at].matrix[0], (position * degrees * Math.PI) / 180];
      return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
    });
    return [q[0] * k[0] + q[1] * k[1]];
  },
  gradient({ equation, prompt }, level) {
    const { x, W = Matrix.eye(2), B = Matrix.eye(2), target, δ } = matricesOf(equation);
    const lossOf = (map) => (target ? x.mmul(map).sub(target).norm() ** 2 / 2 : x.mmul(map).mmul(B).dot(δ));
    // A central difference is exact for a loss of degree 2.
    const slopes = range(4).map((at) => {
      const nudge = Matrix.from1DArray(
        2,
        2,
        range(4).map((other) => Number(other === at)),
      );
      return (lossOf(Matrix.add(W, nudge)) - lossOf(Matrix.sub(W, nudge))) / 2;
    });
    return level === 2
      ? W.to1DArray().map((entry, at) => entry - /0\.\d/.exec(prompt)[0] * slopes[at])
      : slopes;
  },
  parameters({ statement }, level) {
    const [first, second, , , vocabulary] = numbersIn(statement);
    if (level === 1) return [blockParameters(first).attention - 4 * first];
    if (level === 2) return [sum(Object.values(blockParameters(first)))];
    return [first * (sum(Object.values(blockParameters(second))) - 13 * second) + vocabulary * second];
  },
  operations({ statement }, level) {
    const [d, , tokens] = numbersIn(statement);
    const { projections, pairs } = blockMultiplications(tokens, d);
    return [[projections / 4, pairs / 2, projections + pairs][level - 1]];
  },
  cache({ statement }, level) {
    const numbers = numbersIn(statement);
    if (level === 3) numbers.splice(1, 1);
    return [(2 * numbers.reduce((product, size) => product * size)) / (level === 1 ? 1 : 8)];
  },
};

describe.each(Object.keys(REWORK))('%s', (kind) => {
  it.each(LEVELS)('level %i has the right answer, and tells its mistakes apart', (level) => {
    for (const seed of range(40)) {
      const problem = generateProblem({ kind, level, seed });
      const { answer } = problem.steps?.at(-1) ?? problem;
      REWORK[kind](problem, level).forEach((entry, at) => expect(answer.flat()[at]).toBeCloseTo(entry, 8));
      const { grade, solution, mistakes } = casesOf(problem);
      expect(grade(solution).status).toBe('correct');
      for (const { change, message } of mistakes)
        expect(grade({ ...solution, ...change }).message).toContain(message);
    }
  });
});

it('passes a student who rounds every table to two places', () => {
  for (const seed of range(40)) {
    const problem = generateProblem({ kind: 'heads', level: 2, seed });
    const { grade, solution } = casesOf(problem);
    const rounded = Object.entries(solution).map(([field, text]) => [field, Number(text).toFixed(2)]);
    expect(grade(Object.fromEntries(rounded)).status).toBe('correct');
  }
});

it('makes tests of ten different topics, with both kinds of question, which can be solved', () => {
  for (const seed of range(50)) {
    const questions = selfTest(TOPICS, seed);
    expect(new Set(questions.map(({ topic }) => topic)).size).toBe(10);
    expect(questions.filter(({ exercise }) => exercise.kind === 'choice')).toHaveLength(5);
    for (const { exercise } of questions) {
      const { grade, solution } = casesOf(exercise);
      expect([exercise.kind === 'steps', grade(solution).status]).toEqual([false, 'correct']);
    }
  }
});

it('keeps the problems and the tests of frozen seeds', () => {
  for (const { solution, ...key } of frozen.problems) {
    expect(casesOf(generateProblem(key)).grade(solution).status).toBe('correct');
  }
  for (const { seed, solutions } of frozen.tests) {
    const statuses = selfTest(TOPICS, seed).map(
      ({ exercise }, at) => casesOf(exercise).grade(solutions[at]).status,
    );
    expect(statuses).toEqual(solutions.map(() => 'correct'));
  }
});
