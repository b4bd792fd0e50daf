import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Precision } from '@/lib/model/provenance';
import { type Checkpoint, openCheckpoint } from '@/lib/model/weights/checkpoint';
import { isIntact } from '@/lib/model/weights/checksum';
import type { Inventory } from '@/lib/model/weights/inventory';
import { type Piece, fileNameOf, lighten, totalBytes } from '@/lib/model/weights/pieces';
import { formatBytes } from '@/lib/numbers/bytes';
import { diskFile, hasChecksum, sizeOf, writePieces } from './disk';
import { ensureDownloaded } from './download';

interface Options {
  inventory: Inventory;
  /** A model.safetensors on disk. Without it, one is downloaded if need be. */
  from?: string;
  /** What the site serves as /weights/full/. */
  directory: string;
  lightOnly?: boolean;
}

async function readPiece(directory: string, piece: Piece): Promise<Uint8Array> {
  return new Uint8Array(await readFile(join(directory, fileNameOf(piece))).catch(() => []));
}

async function isInstalled({ inventory, directory }: Options, precision: Precision): Promise<boolean> {
  if (!(await sizeOf(join(directory, inventory.manifest(precision))))) return false;
  for (const piece of inventory.copy(precision))
    if (!isIntact(piece, await readPiece(directory, piece))) return false;
  return true;
}

async function writeCopy(
  read: Checkpoint['read'],
  { inventory, directory }: Options,
  precision: Precision,
): Promise<void> {
  const [manifest, pieces] = [join(directory, inventory.manifest(precision)), inventory.copy(precision)];
  await rm(manifest, { force: true });
  await writePieces(read, pieces, directory);
  await writeFile(manifest, JSON.stringify({ version: 1, sha256: inventory.published.sha256 }));
  console.log(`The ${precision} model (${formatBytes(totalBytes(pieces))}) is now in ${directory}.`);
}

/** Gives the site its own copies of the model. Throws an Error whose message is for the user. */
export async function installWeights(options: Options): Promise<void> {
  const { inventory, from, directory, lightOnly } = options;
  const { published } = inventory;
  const { prefix } = inventory.packing;
  if (from === undefined) {
    const [hasLight, hasExact] = [await isInstalled(options, 'light'), await isInstalled(options, 'exact')];
    if (hasLight && (hasExact || lightOnly)) return console.log(`The model is already in ${directory}.`);
    if (hasExact) {
      const fromExactCopy = async (piece: Piece): Promise<Uint8Array> => {
        const exact = await readPiece(directory, piece.exact ?? piece);
        return piece.isLight ? lighten(piece, exact) : exact;
      };
      return writeCopy(fromExactCopy, options, 'light');
    }
  }
  const path = from ?? (await ensureDownloaded(published, join(directory, `${prefix}model.safetensors`)));
  const { read } = await openCheckpoint(await diskFile(path), inventory);
  if (from !== undefined && !(await hasChecksum(from, published.sha256))) {
    throw new Error(
      `${from} is damaged, or is not the model.safetensors of ${published.name}: its SHA-256 checksum differs.`,
    );
  }
  console.log('The checksum is right.');
  if (!lightOnly) await writeCopy(read, options, 'exact');
  await writeCopy(read, options, 'light');
  if (from === undefined) await rm(path);
}
