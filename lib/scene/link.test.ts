import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridValues } from '@/lib/numbers/entry';
import { RASCHKA_LINK, gapFromRaschka } from '@/tests/raschka';
import { anyScene } from '@/tests/scene-arbitraries';
import { writeJson } from './export/json';
import { readLink, writeLink } from './link';
import { headMisfits } from './misfits';
import { readSceneJson } from './paste/json';
import { placeJson } from './paste/place';
import { headResults } from './results';
import { DEFAULT_SCENE } from './scene';

const fixture = (name) => readFileSync(`tests/fixtures/playground/${name}`, 'utf8');

describe('a link', () => {
  it('reproduces Raschka’s example', async () => {
    const { state: scene, faults } = await readLink(RASCHKA_LINK);
    expect(faults).toEqual([]);
    expect(gapFromRaschka(headResults(scene))).toBeLessThan(2e-4);
  });

  it('is written as it is documented', async () => {
    const link = '#v=1&x=1,2;0,1&wq=1,0;1,1&wk=2,-1;0,1&wv=1,1;0,2&conv=col&scale=1&mask=none';
    const { state: scene } = await readLink(link);
    expect(writeLink(scene)).toBe(link);
    expect(headResults(scene)).toMatchObject({
      q: [
        [1, 3],
        [0, 1],
      ],
      k: [
        [0, 2],
        [-1, 1],
      ],
      v: [
        [3, 4],
        [1, 2],
      ],
    });
  });

  it('takes defaults for missing keys, and ignores unknown ones', async () => {
    expect(await readLink('#v=1&colour=red')).toEqual({ state: DEFAULT_SCENE, faults: [] });
    expect(headResults((await readLink('#conv=row&x=1,2')).state).q).toEqual([[1, 3]]);
  });

  it.each(['#x=1,2,3', '#wk=1,2,3', '#conv=row&wq=1;2;3&memory=1,2,3,4'])(
    'sizes the defaults to suit %s',
    async (link) => {
      expect(headMisfits((await readLink(link)).state)).toEqual([]);
    },
  );

  it('never takes a comma for a decimal mark', async () => {
    const { state: scene } = await readLink('#x=0,5;1,000;1%2B1,1+2;1/4,sqrt(4)');
    expect(gridValues(scene.x)).toEqual([
      [0, 5],
      [1, 0],
      [2, 3],
      [0.25, 2],
    ]);
  });

  it.each([
    ['wq=1,abc;0,1', /wq, row 1, entry 2 is “abc”/],
    ['wq=1,0;1', /wq, row 2 has 1 entry/],
    ['wq=%E0%A4%A', /default wq/],
    ['mask=future', /mask is “future”/],
    ['v=2', /version “2”/],
    ['chain=a,z', /step 2/],
    [`memory=${'1,2;'.repeat(40)}`, /40 rows, and the limit is 32/],
    [`wq=${'1,'.repeat(1e6)}`, /the limit is 16/],
  ])('opens the rest of a damaged link (%#)', async (damage, message) => {
    const { state: scene, faults } = await readLink(`#x=7,8&${damage}`);
    expect(gridValues(scene.x)).toEqual([[7, 8]]);
    expect(faults).toEqual([expect.stringMatching(message)]);
  });

  it('only ever gives a scene that can be written again', async () => {
    const piece = fc.constantFrom(
      ...'&x= &wq= &wk= &bq= &memory= &a= &start= &chain= &name= &conv=row a relu , , ; ; 1 2 0 - / % + ( pi'.split(
        ' ',
      ),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, size: 'medium' })),
        async (hash) => {
          const { state: scene } = await readLink(hash);
          expect(readSceneJson(writeJson(scene)).scene).toEqual(scene);
          expect(await readLink(writeLink(scene))).toEqual({ state: scene, faults: [] });
        },
      ),
      { numRuns: 500 },
    );
  });
});

describe('round trips', () => {
  it('keep any scene, through a real URL and through JSON', async () => {
    await fc.assert(
      fc.asyncProperty(anyScene, async (scene) => {
        const { hash } = new URL(writeLink(scene), 'http://localhost/');
        expect(await readLink(hash)).toEqual({ state: scene, faults: [] });
        expect(placeJson(writeJson(scene)).change(DEFAULT_SCENE)).toEqual(scene);
      }),
      { numRuns: 60 },
    );
  });

  it('still open the frozen link and JSON of version 1', async () => {
    const frozen = JSON.parse(fixture('scene-v1.json'));
    const { state: scene, faults } = await readLink(fixture('link-v1.txt').trim());
    expect(faults).toEqual([]);
    expect(readSceneJson(fixture('scene-v1.json')).scene).toEqual(scene);
    expect(JSON.parse(writeJson(scene))).toMatchObject({
      ...frozen,
      weights: expect.anything(),
      output: expect.anything(),
    });
  });
});

describe('JSON', () => {
  const edited = (fields) => placeJson(JSON.stringify({ version: 1, x: [[1, 2]], ...fields }));

  it('lets a changed number win over its old formula', () => {
    expect(
      edited({ typed: { x: [['1/3', '4/2']] } })
        .change()
        .x[0].map(({ text }) => text),
    ).toEqual(['1', '4/2']);
  });

  it.each([
    [{ version: 2 }, /version should be 1/],
    [{ wq: [[1, 2], [3]] }, /wq, row 2 has length 1/],
    [{ wq: [[1, 'two']] }, /wq, row 1, entry 2 should be a number/],
    [{ x: Array(33).fill([1]) }, /1 to 32 rows/],
    [{ x: undefined, model: 'gpt2' }, /not from the playground/],
  ])('says what is wrong (%#)', (fields, message) => expect(edited(fields).refusal).toMatch(message));
});
