// A diagnosis is shown only where it is true. Each claim is checked here by arithmetic that the graders do not share.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMBEDDINGS } from '@/lib/attention/planeModel';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { casesOf, cellsOf } from '@/tests/exercise-cases';
import { EXERCISES } from './all';

const byId = (id) => EXERCISES.find((exercise) => exercise.id === id);
const grade = (exercise, matrix) => casesOf(exercise).grade(cellsOf(matrix));

const dot = (a, b) => a.reduce((total, entry, at) => total + entry * b[at], 0);
const times = (matrix, vector) => matrix.map((row) => dot(row, vector));
const cross = ([a, b], [c, d]) => a * d - b * c;
const angle = ([x, y]) => Math.atan2(y, x);
const same = (a, b) => a.every((entry, at) => Math.abs(entry - b[at]) < 1e-9);
function softmax(scores) {
  const powers = scores.map((score) => Math.exp(score - Math.max(...scores)));
  return powers.map((power) => power / powers.reduce((a, b) => a + b));
}

/** The model in the plane, on “the old ANIMAL by the pond says”. */
function model(
  {
    wq = [
      [-1, 1],
      [-1, -1],
    ],
    wv = [
      [1, -1],
      [1, 1],
    ],
  },
  animal = 'cow',
) {
  const words = ['the', 'old', animal, 'by', 'the', 'pond', 'says'];
  const vectors = words.map((word) => EMBEDDINGS[word]);
  const weights = softmax(vectors.map(([x, y]) => dot(times(wq, [-1, -1]), [-y, x]) / Math.SQRT2));
  const hidden = [0, 1].map(
    (axis) =>
      dot(
        weights,
        vectors.map((vector) => times(wv, vector)[axis]),
      ) - 1,
  );
  const logits = times(
    [
      [-2, 2],
      [1, 3],
      [3, 1],
      [2, -2],
      [-2, -2],
    ],
    hidden,
  );
  const endings = ['meow', 'woof', 'moo', 'quack', 'nothing'];
  return {
    says: (ending) => logits[endings.indexOf(ending)] > Math.max(...logits) - 1e-9,
    probabilities: softmax(logits),
    share: (wanted) =>
      dot(
        weights,
        words.map((word) => Number(word === wanted)),
      ),
    words,
  };
}

const cowValue = (wv) => times(wv, EMBEDDINGS.cow);
const query = (wq) => times(wq, EMBEDDINGS.says);

/** For each mistake that has a `when`, in its exercise's order: what its message says of the answer. */
const CLAIMS = {
  'make-the-cow-quack': [
    (wv) =>
      model({ wv }).says('moo') &&
      Math.abs(angle(cowValue(wv)) - angle([4, 2])) < 1e-9 &&
      Math.hypot(...cowValue(wv)) > Math.hypot(4, 2),
    (wv) => model({ wv }).says('woof') && cross([4, 2], cowValue(wv)) > 0,
    (wv) => model({ wv }).says('nothing'),
  ],
  'read-the-wrong-word': [
    (wq) => same(query(wq), EMBEDDINGS.pond),
    (wq) => model({ wq }).words.every((word) => model({ wq }).share(word) <= model({ wq }).share('cow')),
    (wq) => same(query(wq), [0, 0]),
  ],
  'flip-and-triple': [(w) => cross(...w) === 3, (w) => cross(...w) === -9],
  'same-action-other-entries': [(w) => same(times(w, [1, 1]), [2, 1])],
  'swap-two-sounds': [
    (wv) => {
      const [first, second] = [times(wv, [1, 0]), times(wv, [0, 1])];
      return dot(first, first) > 0 && same(second, [-first[1], first[0]]);
    },
  ],
};

const STANDINGS = { leads: (gap) => gap > 0, ties: (gap) => Math.abs(gap) < 0.005, trails: (gap) => gap < 0 };

/** What each of the graders' own findings says of the answer. */
const FINDINGS = {
  'sends-elsewhere': ({ from, image, to }, [top, bottom]) =>
    same(
      image,
      [0, 1].map((at) => from[0] * top[at] + from[1] * bottom[at]),
    ) && !same(image, to),
  'lands-elsewhere': ({ image, to }, x, { figure }) =>
    same(image, times(figure.map, x.flat())) && !same(image, to),
  turns: (_, x, { figure }) => cross(x.flat(), times(figure.map, x.flat())) !== 0,
  'other-area': ({ determinant }, w) => determinant === cross(...w) + 0 && determinant !== -3,
  'other-weights': ({ weights, wanted }, [scores]) =>
    same(weights, softmax(scores)) && !same(weights, wanted),
  'other-ending': ({ animal, ending, wanted }, wv) => model({ wv }, animal).says(ending) && ending !== wanted,
  'too-little-attention'({ token, rival, share, needed, standing }, answer, { figure }) {
    const { tokens = model({}).words, keys } = figure;
    const weights = keys && softmax(keys.map((key) => dot(key, answer[0]) / Math.SQRT2));
    const of = keys ? (word) => weights[tokens.indexOf(word)] : model({ wq: answer }).share;
    const isStrongest = tokens.every((word) => word === token || of(word) <= of(rival) + 1e-9);
    return (
      same([share], [of(token)]) &&
      share < needed &&
      isStrongest &&
      STANDINGS[standing](of(token) - of(rival))
    );
  },
  excluded: (_, answer, { properties }) => properties.some(({ matrix }) => String(matrix) === String(answer)),
};

/** Halves from −3 to 3, so that ties and special matrices are common. */
function answersTo({ answer: [row, ...rows] }) {
  const entry = fc.integer({ min: -6, max: 6 }).map((halves) => halves / 2);
  const sized = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  return fc.sample(sized(sized(entry, row.length), rows.length + 1), 3000);
}

test.each(EXERCISES.filter(({ properties, inDegrees }) => properties && !inDegrees))(
  'what $id says of a wrong answer is true of it',
  (exercise) => {
    const rules = exercise.mistakes.filter(({ when }) => when);
    const claims = CLAIMS[exercise.id] ?? [];
    expect(claims).toHaveLength(rules.length);
    const seen = new Set();
    const untrue = answersTo(exercise).filter((answer) => {
      const {
        status,
        findings: [finding],
      } = grade(exercise, answer);
      if (status !== 'wrong') return false;
      if (finding.code !== 'known-mistake') return !FINDINGS[finding.code](finding, answer, exercise);
      const rule = rules.findIndex(({ message }) => message === finding.text);
      if (rule < 0) return !exercise.mistakes.some((known) => String(known.answer) === String(answer));
      seen.add(rule);
      return !claims[rule](answer);
    });
    expect(untrue).toEqual([]);
    expect(seen.size).toBe(rules.length);
  },
);

test('no turn swaps the two sounds, and a mirror does', () => {
  const swap = byId('swap-two-sounds');
  for (let degrees = 0; degrees < 360; degrees += 3)
    for (const length of [0.2, 0.5, 1, 2, 20]) {
      const [a, b] = [Math.cos, Math.sin].map((part) => length * part((degrees * Math.PI) / 180));
      expect(
        grade(swap, [
          [a, -b],
          [b, a],
        ]).status,
      ).toBe('wrong');
    }
  expect(
    grade(swap, [
      [0.2, 1.6],
      [1.6, -0.2],
    ]).status,
  ).toBe('correct');
});

test.each([
  [
    'swap-two-sounds',
    [
      [1, 0],
      [0, -1],
    ],
    /^The cow says/,
  ],
  [
    'make-the-cow-quack',
    [
      [1, -0.2],
      [0.2, 0.1],
    ],
    /^The cow says “moo”/,
  ],
  [
    'read-the-wrong-word',
    [
      [-8, 0],
      [8, 0],
    ],
    /“says” gets|“cow”|about the same/,
  ],
])('%s, given %j', (id, answer, message) => expect(grade(byId(id), answer).message).toMatch(message));

describe('a turn in degrees', () => {
  const status = (text) => grade(byId('beat-the-training'), [[text]]).status;
  test.each(['45°', '45 degrees', '40', '40.5', '405', '-315°', '90°/2'])('%s helps', (text) =>
    expect(status(text)).toBe('correct'),
  );
  test.each(['90°', '70', '-1', '360°', '180 deg'])('%s does not', (text) =>
    expect(status(text)).toBe('wrong'),
  );
});

describe('weights as percentages', () => {
  const problem = generateProblem({ kind: 'softmax', level: 1, seed: 1 });
  const written = (sign) => problem.answer.map((row) => row.map((each) => Math.round(100 * each) + sign));
  test.each(['%', ' %', '％'])('pass with “%s”', (sign) =>
    expect(grade(problem, written(sign)).status).toBe('correct'),
  );
  test('are named without the sign', () =>
    expect(grade(problem, written('')).findings).toEqual([{ code: 'percentages' }]));
});

test('a slip is counted and placed rightly', () => {
  const tables = EXERCISES.filter(
    ({ kind, properties, start }) => kind === 'numbers' && !properties && !start,
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...tables),
      fc.infiniteStream(fc.constantFrom(0, 0, 0, 0.003, 7, 'flip')),
      (exercise, changes) => {
        const changed = (entry, change) => (change === 'flip' ? -entry : entry + change);
        const given = exercise.answer.map((row) => row.map((entry) => changed(entry, changes.next().value)));
        const off = given.flatMap((entries, row) =>
          entries.flatMap((entry, column) =>
            entry === exercise.answer[row][column]
              ? []
              : { row, column, entry, right: exercise.answer[row][column] },
          ),
        );
        const {
          findings: [finding],
          entries,
        } = grade(exercise, given);
        expect(entries.total - entries.right).toBe(off.length);
        if (finding.code === 'inexact')
          expect(off.filter(({ entry, right }) => Math.abs(entry - right) > 0.01)).toEqual([]);
        if (finding.code === 'sign-slip') expect(off.map(({ entry, right }) => entry + right)).toEqual([0]);
        if (finding.code === 'entries-off') expect(finding.count).toBe(off.length);
        if (finding.place) expect(finding.place).toMatchObject({ row: off[0].row, column: off[0].column });
      },
    ),
    { numRuns: 1000 },
  );
});
