import { type Grid, rowsOf } from '@/lib/linalg/grid';

const MAGIC_AND_VERSION = [0x93, ...new TextEncoder().encode('NUMPY'), 1, 0];
/** The format wants the data to start at a multiple of 64. */
const HEADER_BYTES = 128;

/** A NumPy file of float32, [B, T, columns]. Shorter sentences are padded with NaN. */
export function toNpy(grids: readonly Grid[]): Uint8Array<ArrayBuffer> {
  const rows = Math.max(...grids.map((grid) => grid.rows));
  const columns = Math.max(...grids.map((grid) => grid.columns));
  const bytes = new Uint8Array(HEADER_BYTES + grids.length * rows * columns * Float32Array.BYTES_PER_ELEMENT);
  const length = HEADER_BYTES - MAGIC_AND_VERSION.length - 2;
  const header = `{'descr': '<f4', 'fortran_order': False, 'shape': (${grids.length}, ${rows}, ${columns}), }`;
  bytes.set([...MAGIC_AND_VERSION, length, 0, ...new TextEncoder().encode(`${header.padEnd(length - 1)}\n`)]);
  const values = new Float32Array(bytes.buffer, HEADER_BYTES).fill(NaN);
  grids.forEach((grid, sentence) =>
    rowsOf(grid).forEach((row, position) => values.set(row, (sentence * rows + position) * columns)),
  );
  return bytes;
}
