import { describe, expect, test } from 'vitest';
import { EXERCISES } from '@/content/exercises/all';
import { attend } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { readExpression } from '@/lib/numbers/expression';
import { SCENE, TORCH, TRANSPOSED, answersOf, load } from '@/tests/assignments';
import { casesOf, cellsOf } from '@/tests/exercise-cases';
import frozen from '@/tests/fixtures/assignment-v1.json';
import frozenDraws from '@/tests/fixtures/own-numbers-v2.json';
import { hashOf } from './assignment';
import { laxQuestions } from './laxness';
import { readAssignment, writeAssignment } from './link';
import { markOf, personalised, questionsOf } from './questions';
import { homeworkId, studentNamed, workPrefix } from './savedWork';

const prefixOf = (assignment, name) => workPrefix(homeworkId(assignment), studentNamed(assignment, name));

async function open(link) {
  const { state, faults } = await readAssignment(link, load);
  expect(faults).toEqual([]);
  return state;
}

async function marks(steps, scene = SCENE) {
  const answers = answersOf(steps);
  const assignment = await open(`#v=1&${scene}&ask=${Object.keys(steps)}`);
  return questionsOf(assignment, '', answers, readExpression).map((question) =>
    markOf(question, answers[question.id], readExpression),
  );
}

const outcomes = async (...given) => (await marks(...given)).map(({ outcome }) => outcome).join(' ');

describe('a scene’s questions', () => {
  test('pass PyTorch’s answers, together and alone', async () => {
    expect(await outcomes(TORCH)).toBe('right right right right right right');
    for (const [step, rows] of Object.entries(TORCH)) expect(await outcomes({ [step]: rows })).toBe('right');
  });

  test('follow the link’s convention, and take keys from the memory', async () => {
    expect(await outcomes({ q: TRANSPOSED.q }, `${SCENE}&conv=row`)).toBe('right');
    expect(await outcomes({ k: '4,-1', scores: '3;1;-2' }, `${SCENE}&memory=3,4`)).toBe('right right');
  });

  test('punish a slip once', async () => {
    expect(await outcomes(TRANSPOSED)).toBe('wrong right right followed followed followed');
    const { q, output } = TRANSPOSED;
    expect(await outcomes({ q, output })).toBe('wrong followed');
    expect(await outcomes({ ...TORCH, q })).toBe('wrong right right right right right');
    expect(await outcomes({ q: TORCH.q, output })).toBe('right wrong');
  });

  test('give nothing for going on from a table of zeros', async () => {
    const [q, scores] = ['0,0;0,0;0,0', '0,0,0;0,0,0;0,0,0'];
    expect(await outcomes({ q, scores, weights: '1,0,0;0.5,0.5,0;1/3,1/3,1/3' })).toBe('wrong wrong wrong');
  });

  test.each([
    ['one tiny entry', '0.001,0;0,0;0,0'],
    ['tiny entries', '0.01,0.02;0.03,0.04;0.05,0.06'],
    ['huge entries', '100,200;300,400;500,600'],
    ['ones and a two', '1,1;1,2;1,1'],
    ['the identity', '1,0;0,1;0,0'],
  ])('give nothing for going on from %s', async (_, junk) => {
    const assignment = await open(`#v=1&${SCENE}&ask=q,k,v,scores,weights,output`);
    const rows = junk.split(';').map((row) => row.split(',').map(Number));
    const { scores, weights, output } = attend(rows, rows, rows, { mask: 'causal' });
    const written = (table) => table.map(String).join(';');
    const steps = {
      q: junk,
      k: junk,
      v: junk,
      scores: written(scores),
      weights: written(weights),
      output: written(output),
    };
    expect(assignment.ask).toEqual(Object.keys(steps));
    expect(await outcomes(steps)).toBe('wrong wrong wrong wrong wrong wrong');
  });

  test('follow an honest attempt in which every entry is off', async () => {
    const [q, k] = [TORCH.q, TORCH.k].map((text) => text.split(';').map((row) => row.split(',').map(Number)));
    const off = q.map((row) => row.map((entry) => entry + 1));
    const scores = attend(off, k, k).scores.map(String).join(';');
    expect(await outcomes({ q: off.map(String).join(';'), scores })).toBe('wrong followed');
  });

  test('count the right entries of a table', async () => {
    const [mark] = await marks({ output: '4,-2;2.5,;9,-1.26' });
    expect(mark).toMatchObject({ outcome: 'unfinished', entries: { right: 4, total: 6 } });
  });

  test('diagnose dividing by the root of d_model', async () => {
    // One query scores 0 and 4, and e^(4/√4) is 7.389.
    const [{ mistakes }] = await marks(
      { weights: '0.12,0.88' },
      'x=1,0,0,0&memory=0,1,0,0;4,0,0,0&wq=1,0,0,0&wk=1,0,0,0&wv=1,0,0,0&conv=col&mask=none',
    );
    expect(mistakes).toEqual([expect.stringContaining('√d_model')]);
  });

  test('tell the teacher where the rounding is too wide for the numbers', async () => {
    expect(laxQuestions(await open(`#${SCENE}&ask=q,weights`))).toEqual([]);
    expect(laxQuestions(await open(`#${SCENE}&ask=q,weights&places=1`))).toEqual(['Weights']);
    expect(laxQuestions(await open('#x=0.001,0.002&ask=q'))).toEqual(['Queries']);
  });

  test('do not punish scaling too soon again in the weights, even after another slip', async () => {
    const scores = '4.95,3.18,4.6;2.12,1.41,2.12;0.71,0.71,1.41';
    expect(await outcomes({ q: TRANSPOSED.q, scores, weights: TRANSPOSED.weights })).toBe(
      'wrong wrong followed',
    );
  });

  test.each([
    ['q', TRANSPOSED.q, 'transpose of $W_Q$'],
    ['output', TRANSPOSED.output, 'transpose of $W_Q$'],
    ['q', '1,3;0,1;-1,0', 'left out the bias'],
    ['k', TORCH.v, '$W_V$ where $W_K$ belongs'],
    ['scores', '3,1,-1;3,1,-0.5;6,2,-0.5', 'scores are transposed'],
    ['scores', '3,0,0;1,1,0;-1,-0.5,-0.5', 'masked too early'],
    ['scores', '3,-inf,−∞;1,1,-Infinity;-1,-0.5,-0.5', 'masked too early'],
    ['weights', '1,-inf,-inf;0.5,0.5,-inf;0.26,0.37,0.37', 'a weight of 0'],
    ['weights', '1,0,0;0.5,0.5,0;0.23,0.38,0.38', 'left out the scaling'],
    ['output', '4,-2;2.5,-1.5;0.93,-1.23', 'left out the scaling'],
    ['weights', '0.77,0,0;0.19,0.74,0;0.05,0.26,1', 'down each column'],
    ['weights', '0.1,0.1,0.81;0.25,0.25,0.5;0.26,0.37,0.37', 'forgot the mask'],
    ['output', '-0.32,-1.1;0.74,-1.25;1.04,-1.26', 'forgot the mask'],
  ])('diagnose %s = %s', async (step, rows, message) => {
    expect(await marks({ [step]: rows })).toMatchObject([
      { outcome: 'wrong', mistakes: [expect.stringContaining(message)] },
    ]);
  });

  test('allow the rounding that they state, and no more', async () => {
    const output = (last, scene) => outcomes({ output: `4,-2;5/2,-1.5;${last},-1.2599` }, scene);
    expect([await output('1.03'), await output('1.04'), await output('1.06')]).toEqual([
      'right',
      'right',
      'wrong',
    ]);
    expect([await output('1.039', `${SCENE}&places=3`), await output('1.03', `${SCENE}&places=3`)]).toEqual([
      'right',
      'wrong',
    ]);
    const [{ prompt }] = questionsOf(await open(`#${SCENE}&places=3&ask=q`), '', {}, readExpression);
    expect(prompt).toContain('within 0.001');
  });

  test('allow working from rounded weights, where large values magnify the rounding', async () => {
    // Weights of 0.26, 0.37 and 0.37 on first entries of 400, 100 and −100 give 104, against 103.94.
    const scene = SCENE.replace('wv=2,1', 'wv=200,100');
    expect(await outcomes({ output: '400,-2;250,-1.5;104,-1.26' }, scene)).toBe('right');
    expect(
      await outcomes(
        { weights: '1,0,0;0.5,0.5,0;0.26,0.37,0.37', output: '400,-2;250,-1.5;104,-1.26' },
        scene,
      ),
    ).toBe('right right');
  });

  test('show the teacher’s numbers exactly, and no earlier answer that the student has not given', async () => {
    const assignment = await open('#x=0.125,1/3&ask=q,scores');
    const [q, scores] = questionsOf(assignment, '', { q: { r1c1: '7' } }, readExpression);
    expect(q.equation[0].written).toEqual([['0.125', '1/3']]);
    expect(scores.equation.find(({ name }) => name === 'Q').written).toEqual([['7', '?']]);
  });
});

test('any of the site’s exercises can be set, and is marked by its own grader', async () => {
  const assignment = await open(`#set=${EXERCISES.map(({ id }) => id)}`);
  const questions = questionsOf(assignment, '', {}, readExpression);
  expect(questions).toHaveLength(EXERCISES.length);
  for (const question of questions) {
    const wanted = ['words', 'code'].includes(question.kind) ? 'written' : 'right';
    expect(markOf(question, casesOf(question).solution, readExpression).outcome, question.id).toBe(wanted);
    expect((prefixOf({ ...assignment, varies: 1 }, 'a') + question.id).length).toBeLessThanOrEqual(80);
  }
});

describe('own numbers', () => {
  const numbersOf = (assignment, name) =>
    questionsOf(assignment, name, {}, readExpression).map(({ equation }) => equation[0].matrix.join(';'));

  test('differ between students, and are never the teacher’s', async () => {
    const assignment = await open(`#${SCENE}&vary=1&practice=scores:2:1&ask=q`);
    const all = range(120).map((index) => numbersOf(assignment, `Student ${index}`));
    for (const question of [0, 1])
      expect(new Set(all.map((each) => each[question])).size).toBeGreaterThan(110);
    expect(all.map(([x]) => x)).not.toContain('1,2;0,1;-1,1');
  });

  test.each(['mask=causal', 'mask=none', SCENE])(
    'never repeat a token, or let a forgotten mask or scaling pass: %s',
    async (scene) => {
      const assignment = await open(`#${scene}&vary=2&ask=q,k,v,scores,weights,output`);
      for (const index of range(120)) {
        const name = `Student ${index}`;
        const [q, k, v, , weights] = questionsOf(assignment, name, {}, readExpression);
        expect(new Set(q.equation[0].matrix.map(String)).size).toBe(3);
        expect(laxQuestions(personalised(assignment, name))).toEqual([]);
        const { mask } = assignment.scene;
        for (const forgetful of [{ mask, scaled: false }, ...(mask === 'causal' ? [{ mask: 'none' }] : [])]) {
          const given = attend(q.answer, k.answer, v.answer, forgetful).weights;
          expect(markOf(weights, cellsOf(given), readExpression).outcome, name).toBe('wrong');
        }
      }
    },
  );

  test.each(frozenDraws)('of the second draw stay the same for $link', async ({ link, checksum }) => {
    const assignment = await open(link);
    expect(
      hashOf(
        range(60)
          .map((index) => numbersOf(assignment, `Student ${index}`))
          .join(),
      ),
    ).toBe(checksum);
  });

  test('are the same however a name is typed', async () => {
    const assignment = await open(`#${SCENE}&vary=1&ask=q`);
    for (const typed of [' zoë  o’neil ', "ZOE\u0308\u00a0O'NEIL", "Zoë O'Neil\u200b"])
      expect(numbersOf(assignment, typed)).toEqual(numbersOf(assignment, "Zoë O'Neil"));
  });

  test('keep to the size of the teacher’s', async () => {
    const [x] = numbersOf(await open('#x=0.01,0.02;0.03,0&vary=1&ask=q'), 'Student 1');
    expect(x).toMatch(/^(-?0(\.0[1-5])?([,;]|$)){4}$/);
  });

  test.each(frozen)('version 1: $link, for “$name”', async ({ link, name, written, savedAs, questions }) => {
    const assignment = await open(link);
    expect([writeAssignment(assignment), prefixOf(assignment, name)]).toEqual([written, savedAs]);
    const found = questionsOf(assignment, name, {}, readExpression);
    expect(Object.fromEntries(found.map(({ id, answer }) => [id, answer.flat()]))).toEqual(
      Object.fromEntries(
        Object.entries(questions).map(([id, entries]) => [
          id,
          entries.map((entry) => expect.closeTo(entry, 5)),
        ]),
      ),
    );
  });
});

test.each([
  ['#x=1,2;0,', 'asks no questions'],
  ['#ask=q,attention', '“attention”'],
  ['#x=1,2,3&wq=1,0;0,1&ask=q,k', 'cannot ask for q'],
  ['#ask=q&set=no-such', '“no-such”'],
  ['#ask=q&practice=scores:4:3', '“scores:4:3”'],
  ['#ask=q&practice=scores:1:21', 'up to 20'],
  ['#ask=q&vary=maybe', '“maybe”'],
  ['#ask=q&places=0', '1 to 6'],
  ['#v=2&ask=q', 'version “2”'],
])('the link %s is faulted', async (link, cause) => {
  expect((await readAssignment(link, load)).faults.join(' ')).toContain(cause);
});
