import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { rowOf, toMatrix } from '@/lib/linalg/grid';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { editsOf } from '@/tests/gpt2/edits';
import { largestError } from '@/tests/gpt2/reference';
import { fileStem } from './name';
import { toNpy } from './npy';
import { pytorchSnippet } from './snippet';
import { blobOf, csvParts, jsonParts } from './text';

const { ask } = openStarterModel();
const run = (...texts) => ask('run', { texts, layer: 0, head: 2 });
const textOf = async (parts) => (await blobOf(parts)).text();

test('JSON keeps every field of version 1', async () => {
  const frozen = JSON.parse(readFileSync('tests/fixtures/gpt2/download-v1.json', 'utf8'));
  const { q, k, v, scores, weights, ...description } = frozen;
  const written = JSON.parse(await textOf(jsonParts(await run('hello world', ''))));
  expect(written).toMatchObject(description);
  for (const [name, values] of Object.entries({ q, k, v, scores, weights })) {
    expect(largestError(written[name], values)).toBeLessThan(1e-4);
  }
});

test('JSON is by sentence, without padding, at full precision', async () => {
  const result = await run(' a'.repeat(40), '', 'b');
  const written = JSON.parse(await textOf(jsonParts(result)));
  for (const name of ['q', 'k', 'v', 'scores', 'weights']) {
    expect(written[name]).toEqual(result.sentences.map((sentence) => toMatrix(sentence[name])));
  }
});

test('every export says which model made it, and how it was edited', async () => {
  const exact = await ask('run', { texts: ['a'], layer: 0, head: 2, edits: editsOf('0.*:v:-0.5') });
  for (const result of [exact, { ...exact, precision: 'light' }]) {
    const { precision } = result;
    expect(JSON.parse(await textOf(jsonParts(result)))).toMatchObject({ precision, edits: ['0.*:v:-0.5'] });
    expect(fileStem(result)).toBe(`gpt2-layer-0-head-2-${precision}-edited`);
    expect(pytorchSnippet(result)).toMatch(new RegExp(`^# The lab used (the )?${precision}`));
    expect(pytorchSnippet(result)).toContain('([0], range(12), scale, "v", -0.5)');
  }
});

test('CSV keeps tokens as text and numbers whole', async () => {
  const result = await run('=a,"\n', '-');
  const file = await blobOf(csvParts(result, 'scores'));
  expect([...new Uint8Array(await file.arrayBuffer(), 0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const rows = csvParse(await file.text());
  expect(rows.map(({ token }) => token)).toEqual(["'=", 'a', ',"', '\n', "'-"]);
  expect(Number(rows[2].scores_1)).toBe(rowOf(result.sentences[0].scores, 2)[1]);
  expect(rows[4]).toMatchObject({ sentence: '1', position: '0', token_id: '12', scores_1: '' });
});

test('.npy has NumPy’s header, and pads with NaN', () => {
  const bytes = toNpy([
    { rows: 2, columns: 2, data: Float32Array.of(1, 2, 3, 4) },
    { rows: 1, columns: 1, data: Float32Array.of(5) },
  ]);
  const header = "\x93NUMPY\x01\x00v\x00{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2, 2), }";
  expect(Buffer.from(bytes.subarray(0, 128)).toString('latin1')).toBe(`${header.padEnd(127)}\n`);
  expect([...new Float32Array(bytes.buffer, 128)]).toEqual([1, 2, 3, 4, 5, NaN, NaN, NaN]);
});
