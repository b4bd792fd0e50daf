// The entries of a zip archive, listed first and then unpacked a few at a time.
import { sum } from 'd3-array';
import { type UnzipFileFilter, type Unzipped, unzipSync } from 'fflate';

export interface ArchiveEntry {
  /** Its position in the archive. Two entries can have the same name. */
  index: number;
  name: string;
  /** In bytes, once it is unpacked. */
  size: number;
}

const BYTES_AT_A_TIME = 30e6;

function unzip(archive: Uint8Array, filter: UnzipFileFilter): Unzipped {
  // macOS and Linux write names in UTF-8 without saying so.
  const decoder = new TextDecoder();
  return unzipSync(archive, { filter, filenameDecoder: (name) => decoder.decode(name) });
}

/** Unpacks nothing. Throws if the archive is damaged. */
export function entriesOf(archive: Uint8Array): ArchiveEntry[] {
  const entries: ArchiveEntry[] = [];
  unzip(archive, ({ name, originalSize }) => {
    entries.push({ index: entries.length, name, size: originalSize });
    return false;
  });
  return entries;
}

function contentsOf(archive: Uint8Array, entries: readonly ArchiveEntry[]): Unzipped | undefined {
  const wanted = new Set(entries.map(({ index }) => index));
  let index = 0;
  try {
    return unzip(archive, () => wanted.has(index++));
  } catch {
    return undefined;
  }
}

/** Each entry with its content, or without if that cannot be unpacked. */
export function* unpacked(
  archive: Uint8Array,
  entries: readonly ArchiveEntry[],
): Generator<[ArchiveEntry, Uint8Array<ArrayBuffer> | undefined]> {
  // The library gives one content for each name, and stops at a damaged entry. So such a batch is halved.
  const isBatch =
    new Set(entries.map(({ name }) => name)).size === entries.length &&
    sum(entries, ({ size }) => size) <= BYTES_AT_A_TIME;
  const contents = isBatch || entries.length === 1 ? contentsOf(archive, entries) : undefined;
  if (contents || entries.length <= 1) {
    for (const entry of entries) yield [entry, contents?.[entry.name]];
    return;
  }
  const half = entries.length >> 1;
  yield* unpacked(archive, entries.slice(0, half));
  yield* unpacked(archive, entries.slice(half));
}
