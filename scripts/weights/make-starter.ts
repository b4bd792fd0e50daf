// `npm run weights:starter`: writes all that is committed of the models. That is every piece's checksum, GPT-2's starter
// set and 8-bit token table, and SmolLM2's tokenizer.
import { readFile, rm, writeFile } from 'node:fs/promises';
import type { ModelId } from '@/lib/model/config';
import { EXAMPLES } from '@/lib/model/recorded/examples';
import { type Checkpoint, openCheckpoint } from '@/lib/model/weights/checkpoint';
import { checksumOf } from '@/lib/model/weights/checksum';
import { GPT2_MODEL } from '@/lib/model/weights/gpt2/model';
import { Inventory } from '@/lib/model/weights/inventory';
import { bytesOf, totalBytes } from '@/lib/model/weights/pieces';
import { formatBytes } from '@/lib/numbers/bytes';
import { diskFile, hasChecksum, writePieces } from './disk';
import { ensureDownloaded } from './download';
import { INVENTORIES } from './inventories';
import { STARTER_DIRECTORY, TOKENS_DIRECTORY } from './starter-model';
import { wholeModelPath } from './whole-model';

/** Under 25 MB, with room for the catalogue. */
const STARTER_BYTES = 24_900_000;
const SMOLLM2_TOKENIZER = {
  name: INVENTORIES.smollm2.published.name,
  bytes: 2_104_556,
  sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
};

function record(name: string, value: unknown, indent = 1): Promise<void> {
  const file = new URL(`../../lib/model/weights/${name}.recorded.json`, import.meta.url);
  return writeFile(file, `${JSON.stringify(value, null, indent)}\n`);
}

async function open(model: ModelId): Promise<Checkpoint> {
  const [path, { name, sha256 }] = [await wholeModelPath(model), INVENTORIES[model].published];
  if (!(await hasChecksum(path, sha256)))
    throw new Error(`${path} is not ${name}: its SHA-256 checksum differs.`);
  return openCheckpoint(await diskFile(path), INVENTORIES[model]);
}

async function checksumsOf(inventory: Inventory, { read }: Checkpoint): Promise<Record<string, string>> {
  const checksums: Record<string, string> = {};
  for (const piece of [...inventory.examples, ...inventory.whole('exact'), ...inventory.whole('light')])
    checksums[piece.name] ??= checksumOf(await read(piece));
  return checksums;
}

const { config, packing, tokens } = INVENTORIES.gpt2;
const texts = EXAMPLES.flatMap((example) => example.texts);
const exampleTokens = [
  ...new Set(texts.flatMap((text) => GPT2_MODEL.tokenizer.tokenize(text)).map(({ id }) => id)),
];
const withCommon = (lowTokens: number): Inventory =>
  new Inventory(config, { ...packing, starter: { exampleTokens, lowTokens } });
const room = STARTER_BYTES - totalBytes(withCommon(0).starter());
const inventory = withCommon(Math.floor(room / bytesOf(tokens[0])) * packing.tokensAPiece);

const gpt2 = await open('gpt2');
for (const [directory, pieces] of [
  [STARTER_DIRECTORY, inventory.starter()],
  [TOKENS_DIRECTORY, inventory.lightTokens],
] as const) {
  await rm(directory, { recursive: true, force: true });
  await writePieces(gpt2.read, pieces, directory);
}
await record('gpt2/catalogue', {
  ...inventory.packing.starter,
  checksums: await checksumsOf(inventory, gpt2),
});
console.log(`The starter set is ${formatBytes(totalBytes(inventory.starter()))}.`);

await record('smollm2/checksums', await checksumsOf(INVENTORIES.smollm2, await open('smollm2')));
const tokenizer = await ensureDownloaded(
  SMOLLM2_TOKENIZER,
  '.cache/smollm2/tokenizer.json',
  'tokenizer.json',
);
await record('smollm2/tokenizer', JSON.parse(await readFile(tokenizer, 'utf8')), 0);
