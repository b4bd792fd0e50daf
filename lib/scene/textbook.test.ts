import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PLAIN_ASSIGNMENT } from '@/lib/assignment/assignment';
import { headQuestions } from '@/lib/assignment/headQuestions';
import { askableSteps, readAssignment, writeAssignment } from '@/lib/assignment/link';
import { variantOf } from '@/lib/assignment/variant';
import { matricesAgree } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { showValue } from '@/lib/numbers/exact';
import { readExpression } from '@/lib/numbers/expression';
import { readPaste } from '@/lib/paste/read';
import cases from '@/tests/fixtures/playground/multi-head.json';
import expected from '@/tests/fixtures/textbook/expected.json';
import { headWorking } from './arithmetic';
import { fitted, withConvention, withNumbersKept, withTokenCount, withTokensTransposed } from './edits';
import { workOutHead } from './exactResults';
import { writeJson } from './export/json';
import { writeLatex } from './export/latex';
import { readLink, writeLink } from './link';
import { headMisfits } from './misfits';
import { readSceneJson } from './paste/json';
import { placeJson, placeNames, placeOffer } from './paste/place';
import { placeSeveral, readSeveral } from './paste/several';
import { targetOf } from './paste/target';
import { headResults } from './results';
import { OPENING_SCENE } from './scene';

const file = (name) => readFileSync(`tests/fixtures/textbook/${name}`, 'utf8');
const exported = (scene) => JSON.parse(writeJson(scene));
const sceneOf = async (link) => (await readLink(link)).state;
const expectNear = (ours, theirs, tolerance = 2e-6) =>
  expect(matricesAgree(ours, theirs, tolerance), JSON.stringify(ours)).toBe(true);

function pastedOneByOne(name, start = OPENING_SCENE) {
  const fields = JSON.parse(file(name));
  return ['x', 'wq', 'wk', 'wv'].reduce(
    (scene, key) => placeOffer(readPaste(JSON.stringify(fields[key]), targetOf(key)), key).change(scene),
    start,
  );
}

describe('against nn.MultiheadAttention', () => {
  it.each(cases.map((each, index) => [index, each]))(
    'scene %i, through its link, as rows and as homework',
    async (_, { scene: json, weights, projected }) => {
      const opened = readSceneJson(JSON.stringify(json)).scene;
      const scene = await sceneOf(writeLink(withConvention(opened, 'row')));
      for (const results of [
        exported(opened),
        exported(scene),
        exported(readSceneJson(writeJson(scene)).scene),
      ]) {
        expectNear(results.projected, projected, 1e-8);
        expectNear(
          results.byHead.flatMap((head) => head.weights),
          weights.flat(),
          1e-8,
        );
      }
      const link = writeAssignment({ ...PLAIN_ASSIGNMENT, scene, ask: ['weights', 'projected'] });
      const { state, faults } = await readAssignment(link, async () => []);
      const questionOn = headQuestions(state, readExpression);
      expect(faults).toEqual([]);
      expectNear(questionOn('weights', {}).answer, weights.flat(), 1e-8);
      expectNear(questionOn('projected', {}).answer, projected, 1e-8);
    },
  );
});

describe('examples as textbooks give them', () => {
  it.each(['arrow-labels-after.txt', 'numbered-then-word.txt', 'list-of-column-vectors.txt'])(
    'reads %s',
    (name) => {
      const offer = readPaste(file(name), targetOf('x'));
      expect(offer.refusal).toBeUndefined();
      expect({ into: 'x', matrix: gridValues(offer.grid), names: offer.names }).toEqual(expected[name]);
    },
  );

  it.each(['side-by-side.txt', 'three-named-arrays.txt'])('puts each matrix of %s in its place', (name) => {
    const scene = placeSeveral(readSeveral(file(name)), 'row').change(OPENING_SCENE);
    expect(exported(scene)).toMatchObject(expected[name]);
  });

  it('opens on X W, and keeps the numbers of a source that was pasted under the other convention', () => {
    const { output } = expected['square-row-convention.json'];
    expectNear(headResults(pastedOneByOne('square-row-convention.json')).output, output);
    const misread = pastedOneByOne('square-row-convention.json', withConvention(OPENING_SCENE, 'col'));
    expectNear(headResults(withNumbersKept(misread, 'row')).output, output);
  });

  it('takes tokens that are columns', () => {
    const scene = pastedOneByOne('tokens-as-columns.json');
    expect(headMisfits(scene)).not.toEqual([]);
    expectNear(
      headResults(withNumbersKept(withTokensTransposed(scene), 'col')).output,
      expected['tokens-as-columns.json'].outputOneTokenARow,
    );
  });

  it('starts from Q, K and V, from a paste or from a link with or without its version', async () => {
    const pasted = placeSeveral(readSeveral(file('given-q-k-v.json')), 'row').change(OPENING_SCENE);
    const keys = 'given=1&q=0,2;1,1&k=2,0;0,2;0,2&v=1,0;4,2;8,6';
    const opened = await Promise.all([`#v=1&${keys}`, `#${keys}`, writeLink(pasted)].map(readLink));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
    for (const scene of [pasted, readSceneJson(writeJson(pasted)).scene, ...opened.map((each) => each.state)])
      for (const [name, values] of Object.entries(expected['given-q-k-v.json']))
        expectNear(exported(scene)[name], values);

    const assignment = { scene: pasted, ask: askableSteps(pasted), places: 2 };
    expect(assignment.ask).toEqual(['scores', 'weights', 'output']);
    expectNear(
      headQuestions(assignment, readExpression)('output', {}).answer,
      expected['given-q-k-v.json'].output,
    );
    expect(gridValues(variantOf(assignment, 2, 5).q)).not.toEqual(gridValues(pasted.q));
  });

  it('applies a padding mask, which follows the number of tokens', () => {
    const scene = placeJson(file('padding-mask.json')).change();
    for (const [name, values] of Object.entries(expected['padding-mask.json']))
      expectNear(exported(scene)[name], values);
    expect(withTokenCount(scene, 'x', 4).mask[0]).toEqual([1, 1, 0, 1]);
  });

  it('takes two heads as PyTorch stores them', async () => {
    const { x, in_proj_weight: fused, out_proj_weight: wo } = JSON.parse(file('two-heads.json'));
    const [wq, wk, wv] = [0, 4, 8].map((start) => fused.slice(start, start + 4).join(';'));
    const scene = await sceneOf(
      `#v=1&heads=2&x=${x.join(';')}&wq=${wq}&wk=${wk}&wv=${wv}&wo=${wo.join(';')}`,
    );
    const { byHead, projected } = exported(scene);
    expectNear(
      byHead.flatMap(({ weights }) => weights),
      expected['two-heads.json'].weightsByHead.flat(),
    );
    expectNear(projected, expected['two-heads.json'].output);
    expect(writeLatex(scene)).toMatch(/A_\{2\} = .*Concat.*O W_O\^\{\\top\} \\approx[^]*-7\.4088/s);
  });

  it('uses W_Q for wq in a JSON, and names a field that it does not use', () => {
    expect(exported(placeJson(file('near-miss-keys.json')).change())).toMatchObject({
      wq: [
        [3, 0],
        [0, 3],
      ],
      wv: [
        [0, 1],
        [1, 0],
      ],
    });
    expect(
      placeJson('{"version": 1, "x": [[1, 2]], "queryWeights": [[1, 0], [0, 1]], "by": "me"}').note,
    ).toMatch(/left out “queryWeights”, which/);
  });
});

describe('what could be misread', () => {
  it('gives zeros, and never NaN, to a query with no keys', async () => {
    const head = workOutHead(await sceneOf('#v=1&mask=0,0,0;0,1,1;1,1,1'));
    expect([head.results.weights[0], head.results.output[0]]).toEqual([
      [0, 0, 0],
      [0, 0],
    ]);
    expect(headWorking(head, { stage: 'weights', row: 1, column: 2 }).lines.join()).not.toMatch(
      /undefined|NaN/,
    );
  });

  it.each([
    ['mask=1,0;2,1', /mask is “1,0;2,1”/],
    ['heads=0', /heads is “0”/],
    ['given=1&q=1,2', /no k or v/],
    ['q=1,2&k=1,2', /Add given=1/],
    ['bo=1,2', /no wo/],
  ])('says what is wrong with %s', async (keys, fault) => {
    expect((await readLink(`#v=1&${keys}`)).faults.join()).toMatch(fault);
  });

  it.each([
    ['heads=3&wq=1,0;0,1', /cannot be divided equally among 3 heads/],
    ['mask=1,1;1,1', /mask is 2 × 2, but there are 3 queries/],
    ['wo=1,2,3', /output matrix is 1 × 3/],
    ['given=1&q=1,2&k=1,2;3,4&v=1,2', /Each key needs one value/],
  ])('names the misfit of %s, and can mend it', async (keys, misfit) => {
    const scene = await sceneOf(`#v=1&${keys}`);
    expect(headMisfits(scene).join().replaceAll('\u00a0', ' ')).toMatch(misfit);
    expect(headMisfits(fitted(scene))).toEqual([]);
  });

  it('asks before it subtracts', () => {
    const text = '0.2−0.1\n0.5−0.3';
    expect(readPaste(text, targetOf('x')).doubts.join()).toMatch(/subtraction/);
    expect(gridValues(readPaste(text, targetOf('x'), { splitsAtMinus: true }).grid)).toEqual([
      [0.2, -0.1],
      [0.5, -0.3],
    ]);
    expect(readPaste('1e-3 2\n3 -4', targetOf('x')).doubts).toEqual([]);
  });

  it('asks about the plain text of a rendered matrix', () => {
    expect(readPaste('[\n1\n3\n\u200b\n2\n4\n\u200b\n]', targetOf('wq')).doubts.join()).toMatch(/web page/);
  });

  it('names three tokens with a sentence', () => {
    expect(
      placeNames('The cat sat', OPENING_SCENE, 'x', 0).change(OPENING_SCENE).names.x.slice(0, 3),
    ).toEqual(['The', 'cat', 'sat']);
  });

  it('leaves out code and results beside named matrices, and takes labelled rows for one matrix', () => {
    const several = readSeveral(
      'X = torch.tensor([[1, 2]], dtype=torch.float32)\nW_Q = [[1, 0], [0, 1]]\nQ = X @ W_Q\nK = [[5, 6]]',
    );
    expect(several.matrices.map(({ key }) => key)).toEqual(['x', 'wq']);
    expect(several.leftOut.join('|')).toMatch(/Q = X @ W_Q\|K = \[\[5, 6\]\]/);
    expect(readSeveral('q: [1, 2]\nk: [3, 4]\nv: [5, 6]')).toBeUndefined();
    expect(readSeveral('Wq = [[1, 2], [3, 4]]\nWk = [[1, 2], [3]]').refusal).toMatch(/^In Wk: Row 2/);
  });

  it('keeps decimals where one entry is a fraction', async () => {
    const { results, exact, fractions } = workOutHead(await sceneOf('#v=1&x=1/3,0.4327&wq=0.71,0.2;0.3,0.9'));
    expect(showValue(results.q[0][0], exact.q(0, 0), fractions).text).toBe('0.3232');
  });
});
