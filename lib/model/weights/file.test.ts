import { expect, test } from 'vitest';
import { openInNode } from '@/scripts/weights/open-in-node';
import { openStarterModel } from '@/scripts/weights/starter-model';
import { HEADER, TENSORS, checkpointBytes, checkpointSize, headerOf } from '@/tests/gpt2/mockHub';
import { GPT2 } from '../config';
import { isIntact } from './checksum';
import { byteFile, fileWeights } from './file';
import { GPT2_MODEL } from './gpt2/model';

const { inventory } = GPT2_MODEL;
const weightsIn = (file, keep) => fileWeights(file, inventory, keep);
const name = 'mine.safetensors';
const fileWith = (header, size = checkpointSize(header)) => ({
  name,
  size,
  read: async (start, length) => new Uint8Array(checkpointBytes(start, length, header)),
});
const changed = (tensor, change) =>
  fileWith(headerOf({ ...TENSORS, [tensor]: { ...TENSORS[tensor], ...change } }));

test.each([0, 1, 2, 3])(
  'a name prefix, extra buffers and %i bytes of header padding all load',
  async (padding) => {
    const { __metadata__, ...tensors } = TENSORS;
    const prefixed = Object.entries(tensors).map(([tensor, entry]) => [`transformer.${tensor}`, entry]);
    const extra = { dtype: 'BOOL', shape: [], data_offsets: [0, 1] };
    const header = headerOf(
      { ...Object.fromEntries(prefixed), 'transformer.h.0.attn.masked_bias': extra },
      padding,
    );
    const request = { texts: ['a b'], layer: 0, head: 0 };
    const result = await openInNode(GPT2_MODEL, await weightsIn(fileWith(header))).ask('run', request);
    expect(result.sentences).toEqual((await openStarterModel().ask('run', request)).sentences);
    expect([result.model, result.origins]).toEqual([{ name, config: GPT2 }, ['file']]);
  },
);

test.each([
  ['an empty file', byteFile(new Blob([]), name), /not a safetensors file/],
  ['a picture', byteFile(new Blob(['\x89PNG\r\n\x1a\n and so on']), name), /not a safetensors file/],
  ['a web page', byteFile(new Blob(['<!doctype html><title>Sign in</title>']), name), /is a web page/],
  ['half a header', fileWith(HEADER, 5000), /cut short/],
  ['half a download', fileWith(HEADER, 300e6), /cut short: it holds 300 MB of 548 MB/],
  ['a spoilt header', fileWith(Buffer.from(HEADER).fill(0, 40, 50)), /damaged/],
  [
    'another model',
    fileWith(headerOf({ 'embeddings.weight': TENSORS['wte.weight'] })),
    /not openai-community\/gpt2.*no wte.weight/,
  ],
  ['GPT-2 medium', changed('wte.weight', { shape: [50257, 1024] }), /\[50257, 1024\], not \[50257, 768\]/],
  ['half precision', changed('wte.weight', { dtype: 'F16' }), /F16.*float32/],
  ['wrong offsets', changed('wpe.weight', { data_offsets: [0, 4] }), /damaged/],
])('%s is refused, with the cause', async (_, file, message) => {
  await expect(weightsIn(file)).rejects.toThrow(message);
});

test('a light piece is made from the file, and kept only if the file is GPT-2’s', async () => {
  const kept = [];
  const pieces = [...inventory.projection(0, 'light'), ...inventory.projection(0)];
  for (const file of [fileWith(HEADER), fileWith(headerOf(TENSORS, 100))]) {
    const weights = await weightsIn(file, async (piece) => kept.push(piece));
    await weights.read(pieces, {}, (piece, bytes) => expect(isIntact(piece, bytes)).toBe(true));
  }
  expect(kept).toHaveLength(7);
  expect(kept.filter((piece) => piece.endsWith('c_attn.weight'))).toEqual(['light.h.0.attn.c_attn.weight']);
});

test('GPT-2’s own file is held to its checksums, and any other to plausible numbers', async () => {
  const gpt2 = await weightsIn(fileWith(HEADER));
  await gpt2.read(inventory.projection(0), {}, () => {});
  await expect(gpt2.read([inventory.tokens[2000]], {}, () => {})).rejects.toThrow(/damaged in wte.weight/);

  const file = fileWith(headerOf(TENSORS, 100));
  const read = async (start, length) =>
    (await file.read(start, length)).map((byte) => (start > 1e5 ? 255 : byte));
  const other = await weightsIn({ ...file, read });
  await expect(other.read(inventory.projection(0), {}, () => {})).rejects.toThrow(
    /damaged in h.0.ln_1.weight/,
  );
});
