import { type Grid, rowsOf } from '@/lib/linalg/grid';
import { GROUP, type Layout, PANEL, packedBytes, unpack } from './panels';

interface Exports {
  memory: WebAssembly.Memory;
  pairInputs: (...numbers: number[]) => void;
  multiply: (...numbers: number[]) => void;
  multiplyTransposed: (...numbers: number[]) => void;
}

/** A matrix in the kernel's memory. */
export interface PackedMatrix extends Layout {
  address: number;
}

/** The compiled product.as.ts. */
export type KernelBinary = () => Promise<BufferSource>;

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;
const FLOAT_BYTES = 4;
const TILE_ROWS = 4;
/** Floats in one SIMD register. */
const LANES = 4;
/** Every panel reads all these rows again, so they should fit the processor's cache. */
const ROWS_A_CALL = 64;

const roundUp = (count: number, step: number): number => Math.ceil(count / step) * step;

/** Holds matrices in 8 bits, and multiplies by them without unpacking them. */
export class Kernel {
  private used = 0;

  private constructor(private wasm: Exports) {}

  static async start(binary: BufferSource): Promise<Kernel> {
    if (!WebAssembly.validate(binary))
      throw new Error('this browser lacks WebAssembly SIMD, so it can only run the exact model.');
    return new Kernel((await WebAssembly.instantiate(binary)).instance.exports as unknown as Exports);
  }

  get heapBytes(): number {
    return this.wasm.memory.buffer.byteLength;
  }

  allocate(layout: Layout): PackedMatrix {
    const [address, end] = this.lay(packedBytes(layout));
    this.used = end;
    return { ...layout, address };
  }

  /** Takes some whole panels, as they are stored. */
  write(matrix: PackedMatrix, bytes: Uint8Array, firstOutput = 0): void {
    const address = matrix.address + packedBytes({ ...matrix, outputs: firstOutput });
    const panels = bytes.length / packedBytes({ ...matrix, outputs: PANEL });
    new Uint8Array(this.wasm.memory.buffer).set(bytes, address);
    this.wasm.pairInputs(address, panels, matrix.inputs / GROUP, matrix.kept.length);
  }

  /** One output's weights. */
  column(matrix: PackedMatrix, output: number): Float32Array {
    const bytes = new Uint8Array(this.wasm.memory.buffer, matrix.address, packedBytes(matrix));
    return unpack(matrix, bytes, output, 'paired');
  }

  /** The whole matrix, stored (in, out). */
  read(matrix: PackedMatrix): Grid {
    const { inputs, outputs } = matrix;
    const data = new Float32Array(inputs * outputs);
    for (let output = 0; output < outputs; output++) {
      const column = this.column(matrix, output);
      for (let input = 0; input < inputs; input++) data[input * outputs + output] = column[input];
    }
    return { rows: inputs, columns: outputs, data };
  }

  /** x W + b. */
  multiply(
    x: Grid,
    { address, inputs, outputs, kept }: PackedMatrix,
    bias?: Float32Array,
    data: Float32Array = new Float32Array(x.rows * outputs),
  ): Grid {
    const [most, width] = [Math.min(ROWS_A_CALL, x.rows), roundUp(outputs, PANEL)];
    // A rounded row takes less room than a row of floats.
    const sizes = [most * inputs, most * kept.length, roundUp(most, TILE_ROWS) * inputs, most * width];
    const [xAt, keptAt, roundedAt, yAt] = this.lay(...sizes.map((size) => size * FLOAT_BYTES));
    const [entries, keptEntries, y] = [xAt, keptAt, yAt].map(
      (at) => new Float32Array(this.wasm.memory.buffer, at),
    );

    for (let first = 0; first < x.rows; first += ROWS_A_CALL) {
      const rows = Math.min(ROWS_A_CALL, x.rows - first);
      entries.set(x.data.subarray(first * inputs, (first + rows) * inputs));
      y.fill(0, 0, rows * width);
      for (let row = 0; row < rows; row++) {
        if (bias) y.set(bias, row * width);
        // A kept input is often far larger than the rest, and would coarsen its group's rounding.
        kept.forEach((input, index) => {
          keptEntries[row * kept.length + index] = entries[row * inputs + input];
          entries[row * inputs + input] = 0;
        });
      }
      this.wasm.multiply(
        xAt,
        keptAt,
        roundedAt,
        yAt,
        address,
        rows,
        inputs / GROUP,
        kept.length,
        width / PANEL,
      );
      for (let row = 0; row < rows; row++)
        data.set(y.subarray(row * width, row * width + outputs), (first + row) * outputs);
    }
    return { rows: x.rows, columns: outputs, data };
  }

  /** y Wᵀ, which carries a gradient back through x W. */
  multiplyTransposed(
    y: Grid,
    { address, inputs, outputs, kept }: PackedMatrix,
    data: Float32Array = new Float32Array(y.rows * inputs),
  ): Grid {
    const { rows } = y;
    const [width, sumsARow] = [roundUp(outputs, PANEL), LANES * (inputs / 2 + kept.length)];
    const [twiceAt, sumsAt] = this.lay(2 * rows * width * FLOAT_BYTES, rows * sumsARow * FLOAT_BYTES);
    const twice = new Float32Array(this.wasm.memory.buffer, twiceAt, 2 * rows * width).fill(0);
    const sums = new Float32Array(this.wasm.memory.buffer, sumsAt, rows * sumsARow).fill(0);
    rowsOf(y).forEach((entries, row) => {
      // A panel's part of every row lies together, so that it stays in the processor's cache.
      for (let output = 0; output < outputs; output++) {
        const lane = output % PANEL;
        const at = 2 * ((output - lane) * rows + row * PANEL + lane);
        twice[at] = twice[at + 1] = entries[output];
      }
    });
    this.wasm.multiplyTransposed(twiceAt, sumsAt, address, rows, inputs / GROUP, kept.length, width / PANEL);

    const result = { rows, columns: inputs, data };
    rowsOf(result).forEach((entries, row) => {
      const total = (pair: number, side: number): number => {
        const at = LANES * (pair * rows + row) + side;
        return sums[at] + sums[at + 2];
      };
      for (let input = 0; input < inputs; input++) entries[input] = total(input >> 1, input & 1);
      kept.forEach((input, index) => (entries[input] = total(inputs / 2 + index, 0)));
    });
    return result;
  }

  /** Makes room after the matrices, and gives the address of each part and then of the end. */
  private lay(...sizes: number[]): number[] {
    let end = this.used;
    const addresses = [end, ...sizes.map((size) => (end += roundUp(size, CACHE_LINE)))];
    if (end > this.heapBytes) this.wasm.memory.grow(Math.ceil((end - this.heapBytes) / PAGE_BYTES));
    return addresses;
  }
}
