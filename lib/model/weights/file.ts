import { release } from '@/lib/site/release';
import { weightsError } from '../problem';
import type { PieceCache } from './cache';
import { type ByteFile, openCheckpoint } from './checkpoint';
import { isIntact } from './checksum';
import type { Inventory } from './inventory';
import { floatsOf, lighten, totalBytes } from './pieces';
import { NO_DOWNLOAD, type Weights } from './source';

/** No trained weight comes near this; bytes that are not weights nearly always pass it. */
const LARGEST_WEIGHT = 1e4;

function looksLikeWeights(values: Float32Array): boolean {
  return values.every((value) => Math.abs(value) < LARGEST_WEIGHT);
}

export function byteFile(blob: Blob, name: string): ByteFile {
  async function read(start: number, length: number): Promise<Uint8Array> {
    try {
      return new Uint8Array(await blob.slice(start, start + length).arrayBuffer());
    } catch {
      throw weightsError(
        `${name} can no longer be read. It may have been moved or changed: choose it again.`,
      );
    }
  }
  return { name, size: blob.size, read };
}

/**
 * Every weight from one file on disk. It is never mixed with another source, since it may be another model.
 * If it is the published one, what belongs to the light model is given to `keep`, so that the next visit needs no file.
 */
export async function fileWeights(
  file: ByteFile,
  inventory: Inventory,
  keep?: PieceCache['set'],
): Promise<Weights> {
  const { published, config } = inventory;
  const { relatives = [] } = inventory.packing;
  const checkpoint = await openCheckpoint(file, inventory);
  const known = [published, ...relatives].find(({ bytes }) => bytes === file.size);
  const kept = new Set(known === published ? inventory.whole('light').map(({ name }) => name) : []);
  return {
    model: { name: known?.name ?? file.name, config: { ...config, layers: checkpoint.layers } },
    quote: async () => NO_DOWNLOAD,
    async read(pieces, job, receive) {
      const total = totalBytes(pieces);
      let done = 0;
      for (const piece of pieces) {
        job.signal?.throwIfAborted();
        const exact = await checkpoint.read({ ...piece, isLight: false });
        const bytes = piece.isLight ? lighten(piece, exact) : exact;
        const isSound =
          known === published ? isIntact(piece, bytes) : looksLikeWeights(floatsOf(piece, exact));
        if (!isSound && known !== published)
          throw weightsError(`${file.name} is damaged in ${piece.tensor}. Download it again.`);
        if (!isSound)
          throw weightsError(
            `${file.name} is damaged in ${piece.tensor}, or is another model of the same size as ${published.name}.`,
          );
        if (piece.isLight) release(exact);
        if (kept.has(piece.name)) await keep?.(piece.name, { bytes, origin: 'file' });
        done += bytes.length;
        receive(piece, bytes, 'file');
        job.onProgress?.({ phase: 'read', done, total });
      }
    },
  };
}
