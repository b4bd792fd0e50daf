import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STARTER_DIRECTORY, TOKENS_DIRECTORY } from '@/scripts/weights/starter-model';
import * as examples from '../../recorded/examples';
import { isIntact } from '../checksum';
import { fileNameOf, totalBytes } from '../pieces';
import catalogue from './catalogue.recorded.json';
import { GPT2_MODEL } from './model';

const { inventory, tokenizer } = GPT2_MODEL;
const pieces = inventory.starter();
const bytesOf = (file) => new Uint8Array(readFileSync(`${STARTER_DIRECTORY}/${file}`));

test('the starter set is whole, intact and at most 25 MB', () => {
  expect(readdirSync(STARTER_DIRECTORY).sort()).toEqual(pieces.map(fileNameOf).sort());
  expect(pieces.filter((piece) => !isIntact(piece, bytesOf(fileNameOf(piece))))).toEqual([]);
  expect(totalBytes(pieces)).toBeLessThanOrEqual(25e6);
});

test('so is the 8-bit token table, and the whole light model is at most 140 MB', () => {
  expect(readdirSync(TOKENS_DIRECTORY).sort()).toEqual(inventory.lightTokens.map(fileNameOf).sort());
  const read = (piece) => readFileSync(`${TOKENS_DIRECTORY}/${fileNameOf(piece)}`);
  expect(inventory.lightTokens.filter((piece) => !isIntact(piece, read(piece)))).toEqual([]);
  expect(totalBytes(inventory.whole('light'))).toBeLessThanOrEqual(140e6);
  expect(totalBytes(inventory.whole('exact'))).toBe(4 * 124_439_808);
});

test('the columns kept in float16 are those with the largest ln_f weights', () => {
  const weights = new Float32Array(bytesOf('ln_f.weight.bin').buffer);
  const largest = [...weights.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, 8);
  expect(largest.sort()).toEqual(inventory.packing.kept.toSorted());
});

test('every piece of version 1 keeps its name and its bytes, so a released copy or cache still serves', () => {
  const released = JSON.parse(readFileSync('tests/fixtures/gpt2/pieces-v1.json', 'utf8'));
  const lines = Object.entries(catalogue.checksums)
    .filter(([name]) => !/^(light|ln_f)\./.test(name))
    .map(String)
    .sort();
  expect({
    pieces: lines.length,
    sha256: createHash('sha256').update(lines.join('\n')).digest('hex'),
  }).toEqual(released);
});

test('the starter set holds every example’s tokens (if not, run `npm run weights:starter`)', () => {
  const texts = Object.values(examples)
    .flat()
    .flatMap((example) => example.texts ?? example);
  const names = new Set(pieces.map(({ name }) => name));
  expect(
    texts
      .flatMap((text) => tokenizer.tokenize(text))
      .filter(({ id }) => !names.has(inventory.locateToken(id).piece.name)),
  ).toEqual([]);
});

test.each([
  ['h.0.attn.c_attn.weight.bin', [-0.4738, -0.2614, -0.0978]],
  ['wte-0.bin', [-0.1101, -0.0393, 0.0331]],
])('%s starts with the published numbers', (file, start) => {
  expect([...new Float32Array(bytesOf(file).buffer, 0, 3)]).toEqual(
    start.map((value) => expect.closeTo(value, 4)),
  );
});
