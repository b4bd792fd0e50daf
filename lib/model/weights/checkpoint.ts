// A safetensors file, read in slices: 8 bytes that give the header's length, a JSON header, then the tensors.
import * as z from 'zod/mini';
import { formatBytes } from '@/lib/numbers/bytes';
import { type ModelError, weightsError } from '../problem';
import type { Inventory } from './inventory';
import { NUMBER_TYPES, type Piece, bytesOf, lighten } from './pieces';
import type { Transfer } from './source';

export interface ByteFile {
  name: string;
  /** Unknown for a file on the network. */
  size?: number;
  read: (start: number, length: number, transfer?: Transfer) => Promise<Uint8Array>;
}

export interface Checkpoint {
  layers: number;
  /** A light piece is rounded as it is read. */
  read: (piece: Piece, transfer?: Transfer) => Promise<Uint8Array>;
}

const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 1e6;

const offset = z.int().check(z.nonnegative());
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.number()),
  data_offsets: z.tuple([offset, offset]),
});
type Entry = z.infer<typeof entrySchema>;

function cutShort(file: ByteFile, needed: number): ModelError {
  const sizes = `it holds ${formatBytes(file.size ?? 0)} of ${formatBytes(needed)}`;
  return weightsError(`${file.name} is cut short: ${sizes}. Download it again.`);
}

async function readHeader(file: ByteFile, transfer?: Transfer): Promise<[Map<string, Entry>, number]> {
  const notSafetensors = weightsError(`${file.name} is not a safetensors file.`);
  if ((file.size ?? Infinity) < LENGTH_BYTES) throw notSafetensors;
  const start = await file.read(0, LENGTH_BYTES, transfer);
  const length = Number(new DataView(start.buffer, start.byteOffset).getBigUint64(0, true));
  if (length === 0 || length > MAX_HEADER_BYTES) {
    const isPage = /^\s*</.test(new TextDecoder().decode(start));
    throw isPage ? weightsError(`${file.name} is a web page, not weights.`) : notSafetensors;
  }
  const dataStart = LENGTH_BYTES + length;
  if ((file.size ?? Infinity) < dataStart)
    throw weightsError(`${file.name} is cut short. Download it again.`);
  const text = new TextDecoder().decode(await file.read(LENGTH_BYTES, length, transfer));
  try {
    const { __metadata__, ...tensors } = JSON.parse(text) as Record<string, unknown>;
    const entries = Object.entries(z.record(z.string(), entrySchema).parse(tensors));
    return [
      new Map(entries.map(([name, entry]) => [name.replace(/^(transformer|model)\./, ''), entry])),
      dataStart,
    ];
  } catch {
    throw weightsError(`${file.name} is damaged: its table of contents cannot be read.`);
  }
}

/** Checks that a tensor is as the model has it, and returns where it starts within the data. */
function locateTensor(
  file: ByteFile,
  { tensor, stored }: Piece,
  entry: Entry | undefined,
  { config, packing }: Inventory,
): number {
  const description = [config.repository, ...(packing.relatives ?? []).map(({ name }) => name)].join(' or ');
  const otherModel = (why: string): ModelError => weightsError(`${file.name} is not ${description}: ${why}.`);
  if (!entry) throw otherModel(`it has no ${tensor}`);
  const [found, wanted] = [entry.shape, stored.shape].map((shape) => `[${shape.join(', ')}]`);
  if (found !== wanted) throw otherModel(`its ${tensor} is ${found}, not ${wanted}`);
  if (entry.dtype !== stored.type)
    throw weightsError(
      `${file.name} holds ${entry.dtype} numbers. Only ${NUMBER_TYPES[stored.type].name} is read.`,
    );
  const [start, end] = entry.data_offsets;
  if (end - start !== bytesOf({ stored }))
    throw weightsError(`${file.name} is damaged: ${tensor} has the wrong size.`);
  return start;
}

export async function openCheckpoint(
  file: ByteFile,
  inventory: Inventory,
  transfer?: Transfer,
): Promise<Checkpoint> {
  const [entries, dataStart] = await readHeader(file, { signal: transfer?.signal });
  let layers = 1;
  while (inventory.projection(layers).some(({ tensor }) => entries.has(tensor))) layers++;
  const starts: Record<string, number> = {};
  for (const piece of inventory.whole('exact', layers))
    starts[piece.tensor] ??= dataStart + locateTensor(file, piece, entries.get(piece.tensor), inventory);
  const end = dataStart + Math.max(...[...entries.values()].map((entry) => entry.data_offsets[1]));
  if ((file.size ?? Infinity) < end) throw cutShort(file, end);

  async function read(piece: Piece, transfer?: Transfer): Promise<Uint8Array> {
    if (piece.isLight) return lighten(piece, await read({ ...piece, isLight: false }, transfer));
    const { tensor, stored, rows = [0] } = piece;
    const rowBytes = piece.rows ? bytesOf({ stored, rows: [0] }) : 0;
    const startOf = (row: number): number => starts[tensor] + row * rowBytes;
    const isOneRun = rows.every((row, index) => row === rows[0] + index);
    if (isOneRun) return file.read(startOf(rows[0]), bytesOf(piece), transfer);
    const bytes = new Uint8Array(bytesOf(piece));
    for (const [index, row] of rows.entries())
      bytes.set(await file.read(startOf(row), rowBytes), index * rowBytes);
    return bytes;
  }
  return { layers, read };
}
