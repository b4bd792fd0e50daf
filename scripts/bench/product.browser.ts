// Runs in the page: the engine's own projection against onnxruntime-web's, on layer 0's real c_attn.
import { median } from 'd3-array';
import * as ort from 'onnxruntime-web/wasm';
import type { Grid } from '@/lib/linalg/grid';
import { GPT2 } from '@/lib/model/config';
import { fusedWidth } from '@/lib/model/heads';
import type { Precision } from '@/lib/model/provenance';
import { GPT2_INVENTORY } from '@/lib/model/weights/gpt2/inventory';
import { Kernel } from '@/lib/model/weights/kernel/kernel';
import { layoutOf, lighten } from '@/lib/model/weights/pieces';
import { seededRandom } from '@/lib/site/random';
import { toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import { startWasmBackend } from '@/lib/tensorflow/wasm';
import { fetchKernel, openEngine } from './engine.browser';

export interface Race {
  precision: Precision;
  rows: number;
  /** Medians, in milliseconds. */
  ours: number;
  theirs: number;
  largestDifference: number;
}

const WARM_UPS = 10;
const ROUNDS = 41;
const NAME = 'h.0.attn.c_attn';

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** One field of a protocol buffer: a whole number, or a text, bytes or further fields. */
function field(tag: number, ...content: [number] | (string | Blob)[]): Blob {
  if (typeof content[0] === 'number') return new Blob([Uint8Array.of(tag * 8, ...varint(content[0]))]);
  const body = new Blob(content as BlobPart[]);
  return new Blob([Uint8Array.of(tag * 8 + 2, ...varint(body.size)), body]);
}

/** An ONNX model of one Gemm, y = x w + b, with w and b as constants. The tags are those of onnx.proto. */
function gemmModel(weight: Blob, bias: Blob): Blob {
  const constant = (name: string, shape: number[], bytes: Blob): Blob =>
    field(5, ...shape.map((side) => field(1, side)), field(2, 1), field(8, name), field(9, bytes));
  const floats = field(2, field(1, field(1, 1)));
  const graph = field(
    7,
    field(1, field(1, 'x'), field(1, 'w'), field(1, 'b'), field(2, 'y'), field(4, 'Gemm')),
    field(2, 'c_attn'),
    constant('w', [GPT2.width, fusedWidth(GPT2)], weight),
    constant('b', [fusedWidth(GPT2)], bias),
    field(11, field(1, 'x'), floats),
    field(12, field(1, 'y'), floats),
  );
  return new Blob([field(1, 8), graph, field(8, field(2, 17))]);
}

async function ourProducts(
  weightsUrl: string,
  weight: Blob,
  bias: Blob,
): Promise<Record<Precision, (x: Grid) => Grid>> {
  await startWasmBackend();
  const { parameters } = openEngine(weightsUrl, 'exact');
  await parameters.load(GPT2_INVENTORY.projection(0), {});

  const kernel = await Kernel.start(await fetchKernel());
  const [piece] = GPT2_INVENTORY.projection(0, 'light').filter(({ isLight }) => isLight);
  const matrix = kernel.allocate(layoutOf(piece));
  kernel.write(matrix, lighten(piece, new Uint8Array(await weight.arrayBuffer())));
  const biasValues = new Float32Array(await bias.arrayBuffer());
  return {
    exact: (x) => withTensors(() => toGrid(parameters.of('exact').linear(toTensor(x), NAME))),
    light: (x) => kernel.multiply(x, matrix, biasValues),
  };
}

/** Both start from a Float32Array and end with one, on one thread, taking turns. */
export async function open(
  weightsUrl: string,
): Promise<(precision: Precision, rows: number) => Promise<Race>> {
  const [weight, bias] = await Promise.all(
    ['weight', 'bias'].map(async (part) => (await fetch(`${weightsUrl}starter/${NAME}.${part}.bin`)).blob()),
  );
  const products = await ourProducts(weightsUrl, weight, bias);
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(await gemmModel(weight, bias).arrayBuffer());

  const random = seededRandom(1);
  return async (precision, rows) => {
    const data = Float32Array.from({ length: rows * GPT2.width }, () => random.fraction() - 0.5);
    const runners = [
      async () => products[precision]({ rows, columns: GPT2.width, data }).data,
      async () => (await session.run({ x: new ort.Tensor(data, [rows, GPT2.width]) })).y.data as Float32Array,
    ];
    const times: number[][] = [[], []];
    const outputs: Float32Array[] = [];
    for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
      for (const runner of round % 2 ? [0, 1] : [1, 0]) {
        const start = performance.now();
        outputs[runner] = await runners[runner]();
        times[runner].push(performance.now() - start);
      }
    }
    const [ours, theirs] = times.map((each) => median(each.slice(WARM_UPS)) ?? NaN);
    const largestDifference = outputs[0].reduce(
      (most, value, index) => Math.max(most, Math.abs(value - outputs[1][index])),
      0,
    );
    return { precision, rows, ours, theirs, largestDifference };
  };
}
