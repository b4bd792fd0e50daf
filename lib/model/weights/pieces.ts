// A model is cut into pieces: one tensor of a block, 64 positions, or some token embeddings.
// A piece is what a source serves, what a checksum covers and what the browser caches.
import { release } from '@/lib/site/release';
import { type Layout, pack, packedBytes } from './kernel/panels';

export const NUMBER_TYPES = { F32: { name: 'float32', bytes: 4 }, BF16: { name: 'bfloat16', bytes: 2 } };

/** A tensor as its checkpoint stores it. */
export interface StoredTensor {
  shape: readonly number[];
  type: keyof typeof NUMBER_TYPES;
  /** A row for each output, as PyTorch's `Linear` has. A table is multiplied from that side too. */
  isOutByIn: boolean;
  /** Inputs that the light model does not round to 8 bits. */
  kept: readonly number[];
}

export interface Piece {
  name: string;
  /** Its tensor's name in a checkpoint. */
  tensor: string;
  stored: StoredTensor;
  /** The rows it holds of an embedding table. Any other tensor is one piece. */
  rows?: readonly number[];
  /** In 8 bits, and not as published. */
  isLight?: boolean;
  /** The piece that a light one can be made from. */
  exact?: Piece;
  checksum?: string;
}

export interface RowAddress {
  piece: Piece;
  row: number;
}

type Extent = Pick<Piece, 'stored' | 'rows' | 'isLight'>;

export function layoutOf({ stored: { shape, isOutByIn, kept }, rows }: Extent): Layout {
  const [first, second] = shape;
  return isOutByIn
    ? { inputs: second, outputs: rows?.length ?? first, kept }
    : { inputs: first, outputs: second, kept };
}

export function bytesOf(piece: Extent): number {
  const { stored, rows, isLight } = piece;
  if (isLight) return packedBytes(layoutOf(piece));
  const sides = rows ? [rows.length, stored.shape[1]] : stored.shape;
  return sides.reduce((size, side) => size * side, NUMBER_TYPES[stored.type].bytes);
}

export function totalBytes(pieces: readonly Piece[]): number {
  return pieces.reduce((total, piece) => total + bytesOf(piece), 0);
}

/** A view of float32 bytes, or a widened copy of bfloat16 ones. Every reader returns bytes that are aligned for either. */
export function floatsOf({ stored }: Extent, { buffer, byteOffset, length }: Uint8Array): Float32Array {
  if (stored.type === 'F32') return new Float32Array(buffer, byteOffset, length / NUMBER_TYPES.F32.bytes);
  // A bfloat16 is the upper half of a float32.
  const words = new Uint32Array(new Uint16Array(buffer, byteOffset, length / NUMBER_TYPES.BF16.bytes));
  for (let index = 0; index < words.length; index++) words[index] <<= 16;
  return new Float32Array(words.buffer);
}

/** Makes a light piece from the published bytes of the same numbers. */
export function lighten(piece: Extent, exact: Uint8Array): Uint8Array {
  const values = floatsOf(piece, exact);
  const packed = pack(layoutOf(piece), values, !piece.stored.isOutByIn);
  if (values.buffer !== exact.buffer) release(values);
  return packed;
}

/** A piece's file holds its numbers, little-endian, and nothing else. */
export function fileNameOf(piece: Piece): string {
  return `${piece.name}.bin`;
}
