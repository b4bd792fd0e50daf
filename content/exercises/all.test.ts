import { readFileSync } from 'node:fs';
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
import { closingSet } from './closingSet';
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
    ['numbers', 'steps', 'shape', 'cells', 'choice', 'identity', 'diagram'].includes(kind),
  ),
)('$id with any one field blank is not finished', (exercise) => {
  const { grade, solution } = casesOf(exercise);
  for (const field of Object.keys(solution))
    expect(grade({ ...solution, [field]: '' }).status).toBe('unfinished');
});

test('ids are distinct words, and every chapter has at least three exercises, each with a level and one place', () => {
  const ids = EXERCISES.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !isExerciseId(id) || id.startsWith('practice'))).toEqual([]);
  const counts = CHAPTERS.map(({ slug }) => EXERCISES.filter(({ chapter }) => chapter === slug));
  expect(counts.flat()).toEqual(EXERCISES);
  for (const exercises of counts) {
    expect(exercises.length).toBeGreaterThanOrEqual(3);
    expect(exercises.filter(({ level }) => ![1, 2, 3].includes(level))).toEqual([]);
    const closing = closingSet(exercises[0].chapter).map(({ id }) => id);
    expect(closing).not.toEqual([]);
    const text = readFileSync(`content/chapters/${exercises[0].chapter}.mdx`, 'utf8');
    const placed = [...text.matchAll(/<ExerciseById id="([^"]+)"/g)].map(([, id]) => id);
    const own = exercises.filter(({ series }) => series !== 'ladder').map(({ id }) => id);
    expect([...placed, ...closing].sort()).toEqual(own.sort());
  }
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
    ['same-action-other-entries', cells('1', '0.33333', '1', '0.66666'), /rounded/],
    ['flip-and-triple', cells('1.73205', '0', '0', '-1.73205'), /rounded/],
    ['other-scores-same-weights', { r1c1: '101', r1c2: '103', r1c3: '102.0001' }, /less than 0.1%/],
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

  test.each([
    ['2', '2', /gets 5.6%.*points straight at its key, but the key of “sat” reaches further/],
    ['0.1', '0.1', /points straight at it/],
    ['1', '3', /In this direction the key of “sat” reaches further.*\(−2, 0\)/],
    ['0', '9', /“sat” reaches just as far/],
    ['-2', '-2', /In this direction the key of “the” reaches further.*\(2, 3\)/],
    ['-3000', '1000', /the key of “the”/],
  ])('the query (%s, %s) gets advice that holds for it', (r1c1, r1c2, message) => {
    expect(verdict('aim-the-query', { r1c1, r1c2 }).message).toMatch(message);
  });

  test.each([
    ['shapes-through-c-attn', 'head', '(B, T, d_model/h)'],
    ['shapes-through-c-attn', 'head', '2,6,768/12'],
    ['shapes-through-c-attn', 'w', 'd_model × (3 × d_model)'],
    ['read-the-block', 'output-matrix', 'hd_v, d_model'],
    ['read-the-block', 'widen-result', 'H = (T, 4d_model)'],
    ['shape-of-the-scores', 'scores', 'B,T,S,'],
  ])('in %s, %s may be %s', (id, field, text) => {
    expect(verdict(id, { ...casesOf(byId(id)).solution, [field]: text }).status).toBe('correct');
  });

  const block = casesOf(byId('read-the-block'));
  const equation = (box, text) => block.grade({ ...block.solution, [`${box}-product`]: text });

  describe.each(
    Object.entries({
      queries: String.raw`X W_Q | xwq | Q = X·W_{Q} | x @ W | X x Wq | XxWq | X × W_Q | X W_Q + b | X W^Q | XW^{Q}
        | X W_i^Q | X W^Q_i | X W^{(Q)} | X W_1^Q | X \cdot W_Q | X \times W_q | $\mathbf{X}\mathbf{W}^Q$ | 𝑋𝑊_𝑄
        | X W_Q = Q | X.W_Q | X W_query | x @ self.W_q | tf.matMul(X, W_Q) | X.dot(W_Q) | X times W_Q | (X)(W_Q)
        | b_Q + X W_Q | X W_Q + bias | (W_Q^T X^T)^T | Q_i = X W_i^Q. | X W_Q;
        | queries = X W_Q | X W_q^{(i)} | X W_{Q,i} | X W_Q + b_query`,
      output: String.raw`MultiHead(Q, K, V) = Z W^O | O = Z W^O | Z W_0 | Z W_out | Concat(head_1, ..., head_h) W^O | concat(heads) @ Wo
        | \mathrm{Concat}(\mathrm{head}_1, \dots, \mathrm{head}_h)W^O | Concat(A_1 V_1, …, A_4 V_4) W_O
        | [head_1, head_2, head_3, head_4] W^O`,
      widen: String.raw`N W¹ | N W₁ | N W^{(1)} | N W_1 + b_1 | LayerNorm(X + O) W_1 | LN(O+X) W1 | layer norm(X + O) W_1`,
      narrow: String.raw`ReLU(H) W_2 | relu(N W_1) W_2 | max(0, H) W_2 | \max(0, N W_1 + b_1) W_2 + b_2
        | np.maximum(H, 0) @ W2 | F.relu(H) @ W_2 | \operatorname{ReLU}(H) \cdot W_2 | ReLU[H] x W_2 | R W_2
        | ReLU H W_2 | H.relu() @ W_2 | (N @ W1 + b1).relu() @ W2`,
    }),
  )('the box %s', (box, spellings) => {
    test.each(spellings.split(/\s+\| /))('may be written %s', (text) => {
      expect(equation(box, text).status).toBe('correct');
    });
  });

  test.each([
    ['queries', 'W_Q X', /order is reversed/],
    ['queries', 'W^Q x X', /order is reversed/],
    ['queries', 'W_Q^T X^T', /transpose of \$Q/],
    ['keys', '(X W_K)^T', /transpose of \$K/],
    ['queries', 'X W_Q^T', /No transpose/],
    ['queries', 'X (W^Q)^\\top', /No transpose/],
    ['queries', 'x @ W_q.T', /No transpose/],
    ['queries', 'X^T W_Q', /input needs no transpose/],
    ['queries', 'Xᵀ W^Q', /input needs no transpose/],
    ['queries', "X' * W_Q", /input needs no transpose/],
    ['queries', 'X.transpose() @ W_Q', /input needs no transpose/],
    ['queries', 'K = X W_Q', /another result/],
    ['queries', 'X W_Q = V_i', /another result/],
    ['queries', 'Q^T = X W_Q', /another result/],
    ['queries', 'Q = K = X W_Q', /another result/],
    ['values', 'keys = X W_V', /another result/],
    ['narrow', 'H = R W_2', /another result/],
    ['queries', 'W_K^T X^T', /matrix of its own/],
    ['queries', 'X + W_Q', /a sum/],
    ['queries', 'X W_Q + X', /a sum/],
    ['queries', 'X W^K', /matrix of its own/],
    ['queries', 'K W_Q', /in parallel/],
    ['queries', 'Q W_i^Q', /comes out of the box/],
    ['output', 'A V W_O', /concatenated heads/],
    ['output', 'Concat(Q, K, V) W_O', /concatenated heads/],
    ['widen', '(X + O) W_1', /output of layer norm/],
    ['narrow', 'H W_2', /output of the ReLU/],
    ['narrow', 'N W_1 W_2', /output of the ReLU/],
    ['narrow', 'GELU(H) W_2', /output of the ReLU/],
    ['narrow', 'ReLU(X W_1) W_2', /output of the ReLU/],
    ['narrow', 'ReLU(H) W_1', /matrix of its own/],
  ])('in the box %s, %s is wrong', (box, text, message) => {
    expect(equation(box, text)).toMatchObject({ status: 'wrong', message: expect.stringMatching(message) });
  });

  test.each([
    ...['X', 'W_Q', 'W_K', 'X K', 'X W_Q +', 'something W', 'ReLU(X W_Q)'].map((text) => [
      text,
      /two factors/,
    ]),
    ['(X W_Q', /bracket/],
    ['X / W_Q', /“\/”/],
    ['2 X W_Q', /“2”/],
    ['X W_Q^-1', /“-”/],
    ['X W_Q^2', /“2”/],
  ])('Q = %s is not finished', (text, message) => {
    expect(equation('queries', text)).toMatchObject({
      status: 'unfinished',
      message: expect.stringMatching(message),
    });
  });
});
