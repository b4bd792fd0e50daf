import { readFileSync, readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import edition from '@/lib/model/recorded/edition.recorded.json';
import { RECORDINGS } from '@/lib/model/recorded/recordings';
import { openWholeModel } from '../weights/whole-model';
import { recordSentence } from './experiments';
import { decimalsAt, takeRecordings } from './recording';

let engine;
beforeAll(async () => {
  engine = await openWholeModel();
});

function leaves(value, path) {
  if (typeof value !== 'object') return [{ path, value }];
  return Object.entries(value).flatMap(([key, item]) => leaves(item, [...path, key]));
}

function expectAgreement(name, fresh, stored, toleranceAt) {
  const [ours, theirs] = [fresh, stored].map((value) => leaves(value, [name]));
  expect(theirs.map(({ path }) => path.join())).toEqual(ours.map(({ path }) => path.join()));
  const agrees = ({ path, value }, index) =>
    typeof value === 'number'
      ? Math.abs(value - theirs[index].value) <= toleranceAt(path)
      : value === theirs[index].value;
  expect(ours.filter((leaf, index) => !agrees(leaf, index))).toEqual([]);
}

test('the figures’ recorded results are what the model computes today', async () => {
  for (const [name, fresh] of Object.entries(await takeRecordings(engine))) {
    const stored = JSON.parse(readFileSync(`components/figures/${name}.recorded.json`, 'utf8'));
    expectAgreement(name, fresh, stored, (path) => 10 ** -decimalsAt(path));
  }
});

test.each(RECORDINGS)('and so is the lab’s $text', async (recording) => {
  const folder = `public/recorded/${edition}/${RECORDINGS.indexOf(recording)}`;
  const files = await recordSentence(engine.ask, recording);
  expect(readdirSync(folder).sort()).toEqual([...files.keys()].sort());
  for (const [name, fresh] of files) {
    const read = (bytes) =>
      name.endsWith('.json') ? JSON.parse(bytes) : new Float32Array(new Uint8Array(bytes).buffer);
    expectAgreement(name, read(fresh), read(readFileSync(`${folder}/${name}`)), () => 1e-3);
  }
});
