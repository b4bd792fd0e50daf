import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toEntries, toEntry } from '@/lib/numbers/entry';
import { exactValue, formatFraction } from '@/lib/numbers/exact';
import { readExpression } from '@/lib/numbers/expression';
import { record, redo, startHistory, undo } from '@/lib/site/history';
import { gapFromRaschka } from '@/tests/raschka';
import { anyScene } from '@/tests/scene-arbitraries';
import { chainWorking, headWorking } from './arithmetic';
import { chainWords } from './assemble';
import { workOutChain } from './chain';
import {
  fitted,
  fittedChain,
  withBiases,
  withConvention,
  withMemory,
  withModelWidth,
  withNewStep,
  withOutputProjection,
  withSwap,
  withoutStep,
} from './edits';
import { workOutHead } from './exactResults';
import { readLink, writeLink } from './link';
import { chainMisfits, headMisfits } from './misfits';
import { PRESETS, openPreset } from './presets';
import { headResults } from './results';
import { DEFAULT_SCENE } from './scene';
import { chainVerdict } from './verdict';

const open = async (link) => (await readLink(link)).state;
const preset = async (id) => (await openPreset(PRESETS.find((known) => known.id === id)))(DEFAULT_SCENE);

function chainResults(scene) {
  const { stops, product, direct } = workOutChain(scene);
  return { stops: stops.map(({ values }) => values[0]), product: product.values, direct: direct.values[0] };
}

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
    const scene = { ...DEFAULT_SCENE, wk: toEntries([[1, 2, 3]]) };
    expect(headMisfits(scene)).toEqual([
      'The key matrix is 1 × 3, so as W x it takes 3 numbers, but the input matrix is 3 × 2 and each token has 2.',
      expect.stringMatching(/2 × 2 and the key matrix is 1 × 3, so a query has 2 numbers and a key has 1/),
    ]);
    expect(Object.keys(headResults(scene)).filter((key) => headResults(scene)[key])).toEqual(['q', 'v']);
  });
});

describe('what a switch turns off', () => {
  const link = 'x=1,2&bq=1/3,2&bv=5,6&memory=7,8;9,0&memoryname=le&memoryname=chat';
  const turned = (scene, on) => withMemory(withBiases(scene, on), on);

  it('leaves the results and the link, and comes back as it was entered', async () => {
    const scene = await open(`${link}&bk=3,4`);
    expect(writeLink(turned(scene, false))).toBe(writeLink(await open('x=1,2')));
    expect(writeLink(turned(turned(scene, false), true))).toBe(writeLink(scene));
  });

  it('keeps the output bias when the biases and then the output projection are turned off', async () => {
    const off = withOutputProjection(withBiases(await open('wo=1,2;3,4&bo=7,8'), false), false);
    expect(writeLink(withBiases(withOutputProjection(off, true), true))).toContain('wo=1,2;3,4&bo=7,8');
  });

  it('follows a change of size that was made meanwhile', async () => {
    const resized = fitted(withModelWidth(turned(await open(link), false), 3), 3);
    const scene = turned(resized, true);
    expect(writeLink(scene)).toContain('bq=1/3,2,0&bk=0,0,0&bv=5,6&memory=7,8,0;9,0,0');
    expect(headMisfits(scene)).toEqual([]);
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
    const { exact } = workOutHead(scene);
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
    expect(headWorking(workOutHead(scene), { stage, row, column }).lines).toEqual(lines);
  });

  it('follows the bench', async () => {
    const scene = await preset('relu');
    const lines = (stage, row, column) =>
      chainWorking(scene, workOutChain(scene), { stage, row, column }).lines;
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

  it.each([
    ['a,b,relu,c', 1, 'a,relu,c'],
    ['a,relu,b,c', 1, 'a,relu,c'],
    ['a,relu,b,relu,c', 1, 'a,relu,c'],
    ['a,b,relu,c', 0, 'b,relu,c'],
    ['a,relu,b,c', 2, 'a,relu,b'],
  ])('takes from %s its map at %i, and leaves %s', async (chain, index, left) => {
    const scene = await open(`start=1&a=2&b=3&c=4&chain=${chain}`);
    expect(chainWords(withoutStep(scene, index).chain).join()).toBe(left);
  });

  it.each([
    ['start=1,-0.001&a=1,0;0,1&b=1,1;1,0', /near \(1, 1\), .* differ from it by \(0.001, 0\)/],
    ['start=1,-1e-20&a=1,0;0,1&b=1,1;1,0', /differ from it by \(1×10⁻²⁰, 0\)/],
    ['start=sqrt(2),-0.001&a=1,0;0,1&b=1,1;1,0', /near \(1.41, 1.41\), .* by \(0.001, 0\)/],
    ['start=1e-14,-1e-14&a=1,0;0,1&b=1,0;0,1', /end at \(1×10⁻¹⁴, 0\), but .* at \(1×10⁻¹⁴, −1×10⁻¹⁴\)/],
    ['start=sqrt(2),pi&a=0.1,0.7;0.3,0&b=1,3;-7,1', /^Both end at \(3.61, −15.96\) for this input/],
  ])('is true about %s, with a ReLU between', async (link, words) => {
    const scene = await open(`${link}&chain=a,relu,b`);
    expect(chainVerdict(scene, workOutChain(scene)).text).toMatch(words);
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
    const { state: scene, faults } = await readLink(link);
    expect([...faults, ...headMisfits(scene), ...chainMisfits(scene)]).toEqual([]);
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
