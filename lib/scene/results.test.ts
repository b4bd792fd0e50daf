import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toEntry, toGrid } from '@/lib/numbers/entry';
import { exactValue, formatFraction } from '@/lib/numbers/exact';
import { readExpression } from '@/lib/numbers/expression';
import { gapFromRaschka } from '@/tests/raschka';
import { anyScene } from '@/tests/scene-arbitraries';
import { chainWorking, headWorking } from './arithmetic';
import { fitted, fittedChain, withConvention, withNewStep, withSwap } from './edits';
import { exactHead } from './exactResults';
import { record, redo, startHistory, undo } from './history';
import { readLink } from './link';
import { chainMisfits, headMisfits } from './misfits';
import { PRESETS, openPreset } from './presets';
import { chainResults, headResults } from './results';
import { DEFAULT_SCENE } from './scene';

const open = async (link) => (await readLink(link)).scene;
const preset = async (id) => (await openPreset(PRESETS.find((known) => known.id === id)))(DEFAULT_SCENE);

describe('a head', () => {
  it('can always be made to fit, and keeps its results in the other convention', () => {
    fc.assert(
      fc.property(anyScene, (loose) => {
        const scene = fittedChain(fitted(loose));
        expect([...headMisfits(scene), ...chainMisfits(scene)]).toEqual([]);
        const other = withConvention(scene, scene.conv === 'col' ? 'row' : 'col');
        expect([headResults(other), chainResults(other)]).toEqual([headResults(scene), chainResults(scene)]);
        expect(headResults(scene).output.flat().every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 20 },
    );
  });

  it('explains a misfit with both shapes, and works out what still fits', () => {
    const scene = { ...DEFAULT_SCENE, wk: toGrid([[1, 2, 3]]) };
    expect(headMisfits(scene)).toEqual([
      'The key matrix is 1 × 3, so as W x it takes 3 numbers, but the input matrix is 3 × 2 and each token has 2.',
      expect.stringMatching(/2 × 2 and the key matrix is 1 × 3, so a query has 2 numbers and a key has 1/),
    ]);
    expect(Object.keys(headResults(scene)).filter((key) => headResults(scene)[key])).toEqual(['q', 'v']);
  });
});

describe('exact values', () => {
  it.each([
    ['0.1', '1/10'],
    ['−2/6', '−1/3'],
    ['1e-3', '1/1000'],
    ['1½', '3/2'],
    ['cos(60°)', '1/2'],
    ['cos(90°)', '0'],
    ['(1+2)/7', '3/7'],
    ['sqrt(2)', undefined],
    ['pi*1e11', undefined],
    ['exp(-40)', undefined],
  ])('%s is %s', (text, fraction) => {
    expect(formatFraction(exactValue(toEntry(readExpression(text).value, text)))).toBe(fraction);
  });

  it('reach the weights only where softmax shares out evenly', async () => {
    const scene = await open('x=0,0;1,2;0,1&wv=1,0;0,1');
    const exact = exactHead(scene, headResults(scene));
    expect([exact.weights(0, 1), exact.output(0, 0), exact.weights(1, 1)].map(formatFraction)).toEqual([
      '1/3',
      '1/3',
      undefined,
    ]);
  });
});

describe('the arithmetic of a result', () => {
  it.each([
    ['x=1/3,2&bq=0,1/2', 'q', 0, 1, ['1·(1/3) + 1·2 + (1/2) = 17/6']],
    ['x=sqrt(2),2', 'k', 0, 0, ['2·1.4142 + (−1)·2 ≈ 0.8284']],
    ['x=1,2;0,1', 'scores', 0, 1, ['1·(−1) + 3·1 = 2']],
    ['x=1,2;0,1&scale=0', 'weights', 1, 0, ['exp(2) ÷ (exp(2) + exp(1)) ≈ 7.3891 ÷ 10.1073 ≈ 0.7311']],
    ['x=1,2;0,1&mask=causal', 'output', 0, 1, ['1·4 + 0·2 = 4']],
  ])('%s: %s', async (link, stage, row, column, lines) => {
    const scene = await open(link);
    expect(headWorking(scene, headResults(scene), { stage, row, column }).lines).toEqual(lines);
  });

  it('follows the bench', async () => {
    const scene = await preset('relu');
    const lines = (stage, row, column) =>
      chainWorking(scene, chainResults(scene), { stage, row, column }).lines;
    expect(lines(0, 0, 0)).toEqual(['max(0, 1·1 + (−1)·2) = 0']);
    expect(lines('product', 1, 0)).toEqual(['1·(−1) + (1/2)·1 = −1/2']);
  });
});

describe('the bench', () => {
  it('gives another result in the other order', () => {
    expect(chainResults(DEFAULT_SCENE).direct).toEqual([4, 6]);
    expect(chainResults(withSwap(DEFAULT_SCENE, 0)).stops).toEqual([
      [3, 4],
      [3, 7],
    ]);
  });

  it('stops at six maps', () => {
    expect(
      Array(9)
        .fill()
        .reduce((scene) => withNewStep(scene), DEFAULT_SCENE).chain,
    ).toHaveLength(6);
  });
});

describe('each preset does what its note says', () => {
  it.each(PRESETS)('$id opens cleanly', async ({ link }) => {
    const { scene, problems } = await readLink(link);
    expect([...problems, ...headMisfits(scene), ...chainMisfits(scene)]).toEqual([]);
  });

  it('of the heads', async () => {
    const results = async (id) => headResults(await preset(id));
    expect((await results('rotation')).scores[0]).toEqual(
      [5, 1, -1].map((score) => expect.closeTo(score, 9)),
    );
    const { k } = await results('collapse');
    expect(k[1]).toEqual(k[2]);
    const { scores } = await results('asymmetric');
    expect([scores[0][1], scores[1][0]]).toEqual([4, 0]);
    const { weights } = await results('previous-token');
    expect(Math.min(...[1, 2, 3].map((query) => weights[query][query - 1]))).toBeGreaterThan(0.99);
    expect(gapFromRaschka(await results('raschka'))).toBeLessThan(2e-4);
  });

  it('of the chains', async () => {
    const product = async (id) =>
      chainResults(await preset(id))
        .product.flat()
        .map((entry) => entry + 0);
    expect(await product('undo')).toEqual([1, 0, 0, 1]);
    expect(await product('mirrors')).toEqual([0, 1, -1, 0]);
    expect(await product('shears')).toEqual([0, 1, -1, 0]);
    const { stops, direct } = chainResults(await preset('relu'));
    expect(stops.at(-1)).not.toEqual(direct);
  });
});

describe('undo', () => {
  it('takes a run of typing back in one step, and a new change drops the redos', () => {
    const changes = [
      ['1', 0],
      ['12', 200],
      ['123', 5000],
    ];
    const history = changes.reduce(
      (next, [text, at]) => record(next, text, { name: 'cell', at }),
      startHistory(''),
    );
    expect([undo(history).present, undo(undo(history)).present, redo(undo(history)).present]).toEqual([
      '12',
      '',
      '123',
    ]);
    expect(record(undo(history), 'other').future).toEqual([]);
  });
});
