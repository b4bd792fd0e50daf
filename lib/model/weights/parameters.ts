import * as tf from '@tensorflow/tfjs-core';
import { type Grid, joinColumns, rowOf, rowsOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { filled, heapView, linearMap, skippingZeroRows, toGrid } from '@/lib/tensorflow/tensors';
import type { ModelWeights, Rows } from '../forward/pass';
import type { Job } from '../job';
import type { Origin, Precision } from '../provenance';
import type { Inventory } from './inventory';
import { Kernel, type KernelBinary, type PackedMatrix } from './kernel/kernel';
import { unpack } from './kernel/panels';
import { blockModules } from './layout';
import { type Piece, type RowAddress, bytesOf, floatsOf, layoutOf } from './pieces';
import type { Weights } from './source';

/** The exact table is multiplied in slabs, so that making them never holds a third copy of it. */
const ROWS_A_SLAB = 2048;

/** The part of the model that has been read so far. Only what a request needs is ever read. */
export class LoadedParameters {
  /** Made once and kept: the wasm backend packs a weight on first use, and remembers it by its tensor. */
  private tensors = new Map<string, tf.Tensor>();
  private packed = new Map<string, PackedMatrix>();
  /** Pieces of the token and position tables. Light ones are here only until there is a kernel, which a rounded word does not need. */
  private tables = new Map<string, Uint8Array>();
  private slabs?: Rows[];
  private origins = new Map<string, Origin>();
  private kernel?: Kernel;

  constructor(
    private inventory: Inventory,
    private weights: Weights,
    private binary: KernelBinary,
  ) {}

  private get table(): string {
    return this.inventory.tokens[0].tensor;
  }

  get kernelBytes(): number {
    return this.kernel?.heapBytes ?? 0;
  }

  has({ name }: Piece): boolean {
    return this.origins.has(name);
  }

  lacking(pieces: readonly Piece[]): Piece[] {
    return [
      ...new Map(pieces.filter((piece) => !this.has(piece)).map((piece) => [piece.name, piece])).values(),
    ];
  }

  /** Reads the pieces that are not in memory yet, and says where all of them came from. */
  async load(pieces: readonly Piece[], job: Job): Promise<Origin[]> {
    if (!this.kernel && pieces.some(({ isLight, rows }) => isLight && !rows)) await this.startKernel();
    await this.weights.read(this.lacking(pieces), job, (piece, bytes, origin) => {
      if (this.has(piece)) return;
      this.store(piece, bytes);
      this.origins.set(piece.name, origin);
    });
    return [...new Set(pieces.map(({ name }) => loaded(this.origins, name)))];
  }

  /** A copy of a block's matrix as the model multiplies by it, stored (in, out). */
  matrix(name: string, precision: Precision): Grid {
    if (precision === 'exact') return toGrid(loaded(this.tensors, `${name}.weight`) as Rows);
    return this.startedKernel().read(loaded(this.packed, `${name}.weight`));
  }

  /** The same for a layer's W_Q, W_K and W_V, side by side. */
  fusedMaps(layer: number, precision: Precision): Grid {
    const parts = blockModules(this.inventory.config, layer).qkv.map(({ name }) =>
      this.matrix(name, precision),
    );
    const fused = joinColumns(parts);
    for (const part of parts) if (part !== fused) release(part.data);
    return fused;
  }

  /** Whether that model takes this token from the 8-bit table. */
  isRounded(id: number, precision: Precision): boolean {
    return precision === 'light' || !this.has(this.inventory.locateToken(id).piece);
  }

  of(precision: Precision): ModelWeights {
    const { config } = this.weights.model;
    const row = (table: string, index: number): Float32Array => {
      if (`${table}.weight` !== this.table) return this.exactRow(this.inventory.locatePosition(index));
      return this.isRounded(index, precision)
        ? this.lightRow(index)
        : this.exactRow(this.inventory.locateToken(index));
    };
    const linear = (x: Rows, name: string): Rows => {
      const bias = this.tensors.get(`${name}.bias`) as tf.Tensor1D | undefined;
      if (precision === 'light') return this.lightProduct(x, `${name}.weight`, bias);
      const weight = loaded(this.tensors, `${name}.weight`) as Rows;
      return linearMap(
        x,
        // On wasm the fused product is fast, and right, only for a rank-2 x, an untransposed W, and the same W and b from call to call.
        (rows) => tf.fused.matMul({ a: rows, b: weight, bias }) as Rows,
        skippingZeroRows((gradient) => timesTransposed(gradient, [weight])),
      );
    };
    return {
      config,
      vector: (name) => loaded(this.tensors, name) as tf.Tensor1D,
      lookUp: (table, rows) =>
        filled(rows.length, config.width, ({ data }) =>
          rows.forEach((index, at) => data.set(row(table, index), at * config.width)),
        ),
      linear,
      unembed: (x) => (precision === 'light' ? this.lightProduct(x, this.table) : this.unembedExactly(x)),
    };
  }

  private lightProduct(x: Rows, name: string, bias?: tf.Tensor1D): Rows {
    const [kernel, matrix] = [this.startedKernel(), loaded(this.packed, name)];
    return linearMap(
      x,
      (rows) =>
        filled(rows.shape[0], matrix.outputs, ({ data }) =>
          kernel.multiply(heapView(rows), matrix, bias && heapView(bias).data, data),
        ),
      skippingZeroRows((gradient) =>
        filled(gradient.shape[0], matrix.inputs, ({ data }) =>
          kernel.multiplyTransposed(heapView(gradient), matrix, data),
        ),
      ),
    );
  }

  private startedKernel(): Kernel {
    if (!this.kernel) throw new Error('The kernel was used before it was started.');
    return this.kernel;
  }

  /** Room that is never written to takes no memory, so the whole table has its place from the start. */
  private async startKernel(): Promise<void> {
    const kernel = await Kernel.start(await this.binary());
    if (this.kernel) return;
    this.kernel = kernel;
    const { lightTokens } = this.inventory;
    this.packed.set(this.table, kernel.allocate(layoutOf({ stored: lightTokens[0].stored })));
    for (const piece of lightTokens.filter((each) => this.has(each))) {
      this.store(piece, loaded(this.tables, piece.name));
      this.tables.delete(piece.name);
    }
  }

  private store(piece: Piece, bytes: Uint8Array): void {
    const { name, tensor, rows, isLight } = piece;
    if (isLight && this.kernel) {
      if (!rows) this.packed.set(tensor, this.kernel.allocate(layoutOf(piece)));
      this.kernel.write(loaded(this.packed, tensor), bytes, rows?.[0]);
    } else if (rows) return void this.tables.set(name, bytes);
    else this.tensors.set(tensor, inByOut(piece, bytes));
    release(bytes);
  }

  private lightRow(id: number): Float32Array {
    const table = this.packed.get(this.table);
    if (table) return this.startedKernel().column(table, id);
    const { piece, row } = this.inventory.locateLightToken(id);
    return unpack(layoutOf(piece), loaded(this.tables, piece.name), row);
  }

  private exactRow({ piece, row }: RowAddress): Float32Array {
    const length = bytesOf({ stored: piece.stored, rows: [row] });
    return floatsOf(piece, loaded(this.tables, piece.name).subarray(row * length, (row + 1) * length));
  }

  private unembedExactly(x: Rows): Rows {
    const { tokens, packing } = this.inventory;
    const piecesASlab = ROWS_A_SLAB / packing.tokensAPiece;
    const slabs = (this.slabs ??= range(Math.ceil(tokens.length / piecesASlab)).map((slab) => {
      const pieces = tokens.slice(slab * piecesASlab, (slab + 1) * piecesASlab);
      const rows = pieces.flatMap((piece) =>
        (piece.rows ?? []).map((_, row) => this.exactRow({ piece, row })),
      );
      const width = x.shape[1];
      return tf.keep(
        filled(rows.length, width, ({ data }) => rows.forEach((row, at) => data.set(row, at * width))),
      );
    }));
    return linearMap(
      x,
      (rows) => timesTransposed(rows, slabs),
      (gradient) => timesSlabs(gradient, slabs),
    );
  }
}

/** y W, for a few rows y. A plain loop is quicker than the backend, which would first copy all of W. */
function timesSlabs(y: Rows, slabs: readonly Rows[]): Rows {
  return filled(y.shape[0], slabs[0].shape[1], (result) =>
    rowsOf(result).forEach((entries, row) => {
      // In float32, the small terms of thousands of unlikely tokens would be lost.
      const sums = new Float64Array(result.columns);
      slabs.forEach((slab, index) =>
        addRows(sums, rowOf(heapView(y), row).subarray(index * ROWS_A_SLAB), heapView(slab)),
      );
      entries.set(sums);
    }),
  );
}

/** Adds each row of a grid, times its amount. Four rows at once save most of the writing. */
function addRows(sums: Float64Array, amounts: Float32Array, { data, rows, columns }: Grid): void {
  // `| 0` tells the compiler that an index is a small whole number, which saves a sixth of the time.
  const width = columns | 0;
  const whole = rows - (rows % 4);
  for (let row = 0; row < whole; row += 4) {
    const [a, b, c, d] = [amounts[row], amounts[row + 1], amounts[row + 2], amounts[row + 3]];
    for (let column = 0, at = (row * width) | 0; column < width; column++, at++)
      sums[column] +=
        a * data[at] +
        b * data[(at + width) | 0] +
        (c * data[(at + 2 * width) | 0] + d * data[(at + 3 * width) | 0]);
  }
  for (let row = whole; row < rows; row++)
    for (let column = 0; column < width; column++) sums[column] += amounts[row] * data[row * width + column];
}

/** x Wᵀ, where W is these slabs one below another. It is taken as (W xᵀ)ᵀ, since the backend copies whatever stands on the right. */
function timesTransposed(x: Rows, slabs: readonly Rows[]): Rows {
  const columns = tf.transpose(x);
  return tf.transpose(tf.concat(slabs.map((slab) => tf.matMul<Rows>(slab, columns))));
}

function inByOut(piece: Piece, bytes: Uint8Array): tf.Tensor {
  const { shape, isOutByIn } = piece.stored;
  const values = floatsOf(piece, bytes);
  const tensor = tf.tidy(() => {
    const asStored = tf.tensor(values, [...shape]);
    return isOutByIn && shape.length === 2 ? tf.transpose(asStored) : asStored;
  });
  release(values);
  return tensor;
}

function loaded<T>(map: Map<string, T>, name: string): T {
  const value = map.get(name);
  if (value === undefined) throw new Error(`${name} was used before it was loaded.`);
  return value;
}
