import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allRecordings } from '@/lib/model/recorded/catalogue';
import edition from '@/lib/model/recorded/files/edition.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { FETCHED_FOLDER, IMPORTED_FOLDER, decimalsAt, record } from './recording';

const PLANS = allRecordings();
const folderOf = ({ isImported }) => (isImported ? IMPORTED_FOLDER : `${FETCHED_FOLDER}/${edition}`);

function leaves(value, path) {
  if (typeof value !== 'object' || value instanceof Float32Array) return [{ path, value }];
  return Object.entries(value).flatMap(([key, item]) => leaves(item, [...path, key]));
}

test.each(PLANS)('$name is what the model computes today', async (plan) => {
  const stored = JSON.parse(readFileSync(`${folderOf(plan)}/${plan.name}.json`, 'utf8'));
  const [ours, theirs] = [JSON.parse(JSON.stringify(await record(plan))), stored].map((recording) =>
    plan.asked.flatMap(([question, request]) => leaves(answerIn(recording, question, request), [question])),
  );
  function agrees({ path, value }, index) {
    const other = theirs[index];
    const tolerance = plan.isImported ? 1.5 * 10 ** -decimalsAt(path) : 1e-3;
    if (String(path) !== String(other.path)) return false;
    if (value instanceof Float32Array)
      return (
        value.length === other.value.length &&
        value.every((each, at) => Math.abs(each - other.value[at]) <= tolerance)
      );
    return typeof value === 'number' ? Math.abs(value - other.value) <= tolerance : value === other.value;
  }
  expect(ours.length).toBe(theirs.length);
  expect(ours.filter((leaf, index) => !agrees(leaf, index)).map(({ path }) => path.join())).toEqual([]);
});

test('no other file lies among them', () => {
  const files = readdirSync(FETCHED_FOLDER, { recursive: true }).filter((file) => file.endsWith('.json'));
  expect(files).toHaveLength(PLANS.filter(({ isImported }) => !isImported).length);
});
