import { describe, expect, test } from 'vitest';
import { runSwapped } from '@/lib/exercises/kinds/identity';
import { draftFromLink } from '@/lib/exercises/link';
import { parseMarkup } from '@/lib/exercises/markup';
import { weightsOf } from '@/lib/exercises/properties';
import { isExerciseId } from '@/lib/progress/entry';
import { readFragment } from '@/lib/site/fragment';
import { casesOf } from '@/tests/exercise-cases';
import frozen from '@/tests/fixtures/exercise-links-v1.json';
import { CHAPTERS } from '../chapters';
import { EXERCISES } from './all';
import { REPLACE_WITH_IDENTITY } from './replace-with-identity';

const byId = (id) => EXERCISES.find((exercise) => exercise.id === id);
const stringsIn = (value) =>
  typeof value === 'string'
    ? [value]
    : typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : [];

describe.each(EXERCISES)('$id', (exercise) => {
  const { grade, solution, passes, mistakes } = casesOf(exercise);

  test('its solution passes', async () => {
    expect((await grade(solution)).status).toBe(passes);
  });

  test('its starting state is not finished', async () => {
    expect((await grade({})).status).toBe('unfinished');
  });

  test('each listed mistake gets its own message', async () => {
    const messages = [];
    for (const { change, message, status = 'wrong' } of mistakes) {
      const verdict = await grade({ ...solution, ...change });
      expect(verdict).toMatchObject({ status, message: expect.stringContaining(message) });
      messages.push(verdict.message);
    }
    expect(new Set(messages).size).toBe(mistakes.length);
    expect(mistakes.length > 0 || exercise.kind === 'words').toBe(true);
  });

  test('it is plain data, with help, and its markup is closed', () => {
    expect(JSON.stringify(structuredClone(exercise))).toBe(JSON.stringify(exercise));
    expect(exercise.hints.length * exercise.solution.length).toBeGreaterThan(0);
    const { start: _code, ...prose } = exercise;
    const plain = stringsIn(prose)
      .flatMap(parseMarkup)
      .filter(({ type }) => type === 'text');
    expect(plain.filter(({ text }) => /[$`]/.test(text))).toEqual([]);
  });
});

test.each(
  EXERCISES.filter(({ kind }) =>
    ['numbers', 'shape', 'cells', 'choice', 'identity', 'diagram'].includes(kind),
  ),
)('$id with any one field blank is not finished', (exercise) => {
  const { grade, solution } = casesOf(exercise);
  for (const field of Object.keys(solution))
    expect(grade({ ...solution, [field]: '' }).status).toBe('unfinished');
});

test('ids are distinct words, and every chapter ends with at least three exercises', () => {
  const ids = EXERCISES.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !isExerciseId(id) || id.startsWith('practice'))).toEqual([]);
  const counts = CHAPTERS.map(({ slug }) => EXERCISES.filter(({ chapter }) => chapter === slug));
  expect(counts.flat()).toEqual(EXERCISES);
  for (const exercises of counts)
    expect(exercises.filter(({ inline }) => !inline).length).toBeGreaterThanOrEqual(3);
  expect(EXERCISES.filter(({ series }) => series === 'check').length).toBeGreaterThanOrEqual(10);
});

test('a choice has exactly one right option', () => {
  for (const { options } of EXERCISES.flatMap((exercise) => exercise.questions ?? []))
    expect(options.filter(({ fault }) => !fault)).toHaveLength(1);
});

test.each(Object.entries(frozen))(
  'the version 1 link to a solved %s still holds a solution',
  async (id, fragment) => {
    const { grade, passes } = casesOf(byId(id));
    expect((await grade(draftFromLink(readFragment(fragment)))).status).toBe(passes);
  },
);

describe('what the text claims', () => {
  const favourites = ({ weights }) =>
    weights.map((row) => REPLACE_WITH_IDENTITY.tokens[row.indexOf(Math.max(...row))]);

  test('who reads whom, before and after each swap', () => {
    const [, cat, sat] = favourites(runSwapped(REPLACE_WITH_IDENTITY, 'q', 0));
    expect([cat, sat]).toEqual(['sat', 'cat']);
    expect(favourites(runSwapped(REPLACE_WITH_IDENTITY, 'q', 1))[1]).toBe('cat');
    expect(favourites(runSwapped(REPLACE_WITH_IDENTITY, 'k', 1))[1]).toBe('the');
  });

  test('the aimed query gives “cat” 92%', () => {
    const { answer, figure } = byId('aim-the-query');
    expect(weightsOf(answer[0], figure.keys)[1]).toBeCloseTo(0.92, 2);
  });

  test.each([
    [
      'compose-two-maps',
      [
        [1, 1],
        [1, 3],
      ],
    ],
    [
      'the-other-order',
      [
        [2, 1],
        [2, 2],
      ],
    ],
    [
      'undo-a-map',
      [
        [0.5, 0.5],
        [0, 1],
      ],
    ],
    [
      'rewrite-for-rows',
      [
        [2, 0],
        [-1, 1],
      ],
    ],
    [
      'project-three-tokens',
      [
        [1, 3],
        [2, 1],
        [-1, -1],
      ],
    ],
    [
      'fill-in-the-scores',
      [
        [4, 5],
        [-1, -3],
      ],
    ],
    [
      'fold-query-and-key',
      [
        [2, 3],
        [0, 1],
      ],
    ],
  ])('%s has the answer worked out on paper', (id, answer) => {
    expect(byId(id).answer).toEqual(answer);
  });

  test.each(EXERCISES.filter(({ figure }) => figure?.type === 'sum'))(
    'the walk in $id ends on its answer',
    ({ figure, answer }) => {
      const end = [0, 1].map((axis) =>
        figure.parts.reduce((total, { vector, amount }) => total + amount * vector[axis], 0),
      );
      expect(end).toEqual(answer.flat());
    },
  );
});

describe('grading by meaning', () => {
  const verdict = (id, answer) => casesOf(byId(id)).grade(answer);
  const cells = (r1c1, r1c2, r2c1, r2c2) => ({ r1c1, r1c2, r2c1, r2c2 });

  test.each(['1/2', '0.5', '0,5', '½', ' .50 ', 'sin(30°)', 'sqrt(1/4)'])(
    'a half may be written %s',
    (half) => {
      expect(verdict('undo-a-map', cells(half, half, '−0', '1')).status).toBe('correct');
    },
  );

  test.each([
    ['flip-and-triple', cells('0', '1', '3', '0')],
    ['flip-and-triple', cells('1', '2', '2', '1')],
    ['flip-and-triple', cells('sqrt(3)', '7', '0', '-sqrt(3)')],
    ['find-a-fixed-direction', { r1c1: '-2.5', r2c1: '0' }],
    ['find-what-is-lost', { r1c1: '-1', r2c1: '-1/2' }],
    ['aim-the-query', { r1c1: '-40', r1c2: '30' }],
    ['other-scores-same-weights', { r1c1: '101', r1c2: '103', r1c3: '102' }],
    ['same-action-other-entries', cells('1', '1/3', '1', '2/3')],
  ])('%s takes any answer with the property: %j', (id, answer) => {
    expect(verdict(id, answer).status).toBe('correct');
  });

  test.each([
    ['compose-two-maps', cells('1', '1', '-1', '3'), /One sign has slipped: row 2, column 1/],
    ['compose-two-maps', cells('1', '1', '1', '4'), /Only one entry is off: row 2, column 2/],
    ['compose-two-maps', cells('1', '5', '5', '5'), /3 entries are off. Start with row 1, column 2/],
    ['undo-a-map', cells('0.499', '0.5', '0', '1'), /rounded/],
    ['find-a-fixed-direction', { r1c1: '0', r2c1: '0' }, /zero vector/],
    ['find-a-fixed-direction', { r1c1: '0.000001', r2c1: '0.000002' }, /off its line/],
    ['find-what-is-lost', { r1c1: '0', r2c1: '0' }, /zero vector/],
    ['flip-and-triple', cells('1', '2', '2', '4'), /collapses/],
    ['aim-the-query', { r1c1: '-0.5', r1c2: '1' }, /longer query/],
  ])('%s diagnoses %j', (id, answer, message) => {
    expect(verdict(id, answer)).toMatchObject({ status: 'wrong', message: expect.stringMatching(message) });
  });

  test.each(['', ' ', '-', '1/', 'sqrt(', 'abc', '1/0'])('a zero written as “%s” is not finished', (text) => {
    expect(verdict('undo-a-map', cells('1/2', '1/2', text, '1'))).toMatchObject({
      status: 'unfinished',
      fields: ['r2c1'],
    });
  });

  const block = casesOf(byId('read-the-block'));
  const equation = (text) => block.grade({ ...block.solution, 'queries-product': text });

  test.each(['X W_Q', 'xwq', 'Q = X·W_{Q}', 'x @ W', 'X x Wq', 'X × W_Q', 'X W_Q + b'])(
    'Q may be written %s',
    (text) => {
      expect(equation(text).status).toBe('correct');
    },
  );

  test.each([
    ['W_Q X', 'wrong', /order is reversed/],
    ['X W_Q^T', 'wrong', /No transpose/],
    ['X + W_Q', 'wrong', /a sum/],
    ['X W_K', 'wrong', /matrix of its own/],
    ['K W_Q', 'wrong', /side by side/],
    ['X', 'unfinished', /two factors/],
    ['W_Q', 'unfinished', /two factors/],
    ['W_K', 'unfinished', /two factors/],
  ])('Q = %s is %s', (text, status, message) => {
    expect(equation(text)).toMatchObject({ status, message: expect.stringMatching(message) });
  });
});
