import fc from 'fast-check';
import { expect, test } from 'vitest';
import { project } from '@/lib/attention/head';
import { gridOf, toMatrix } from '@/lib/linalg/grid';
import { range, transpose } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { buildKernel } from '@/scripts/build/kernel';
import { largestError } from '@/tests/gpt2/reference';
import { Kernel } from './kernel';
import { pack, unpack } from './panels';

/** Half a step of 16 bits, for entries up to 1. */
const X_ROUNDING = 0.5 / 32_767;

function randomRows(seed, rows, columns, size = 1) {
  const { fraction } = seededRandom(seed);
  return range(rows).map(() => range(columns).map(() => Math.fround(size * (2 * fraction() - 1))));
}

const layouts = fc.record({
  inputs: fc.constantFrom(32, 96),
  outputs: fc.integer({ min: 1, max: 20 }),
  kept: fc.uniqueArray(fc.nat(31), { maxLength: 3 }),
});

test('a weight moves by at most half a step of its group, and a kept one by float16’s rounding', () => {
  fc.assert(
    fc.property(layouts, fc.nat(), fc.constantFrom(0, 0.02, 1, 17), (layout, seed, size) => {
      const weights = randomRows(seed, layout.outputs, layout.inputs, size);
      const bytes = pack(layout, Float32Array.from(weights.flat()), false);
      weights.forEach((column, output) => {
        const errors = [...unpack(layout, bytes, output)].map((value, input) =>
          Math.abs(value - column[input]),
        );
        expect(Math.max(...errors)).toBeLessThanOrEqual((1.001 * size) / 254);
        for (const input of layout.kept) expect(errors[input]).toBeLessThanOrEqual(size * 2 ** -11);
      });
    }),
  );
});

test('the kernel gives x W + b, and y Wᵀ, for any number of rows and outputs', async () => {
  const kernel = await Kernel.start(buildKernel());
  fc.assert(
    fc.property(layouts, fc.constantFrom(1, 3, 4, 7, 64, 70), fc.nat(), (layout, rows, seed) => {
      const weights = randomRows(seed, layout.inputs, layout.outputs);
      const [x, [bias]] = [
        randomRows(seed + 1, rows, layout.inputs),
        randomRows(seed + 2, 1, layout.outputs),
      ];
      const matrix = kernel.allocate(layout);
      const bytes = pack(layout, Float32Array.from(weights.flat()), true);
      kernel.write(matrix, bytes);
      const rounded = transpose(range(layout.outputs).map((output) => [...unpack(layout, bytes, output)]));
      expect(toMatrix(kernel.read(matrix))).toEqual(rounded);
      const grid = { rows, columns: layout.inputs, data: Float32Array.from(x.flat()) };
      expect(
        largestError(
          toMatrix(kernel.multiply(grid, matrix, Float32Array.from(bias))),
          project(x, rounded, bias),
        ),
      ).toBeLessThan(layout.inputs * X_ROUNDING);
      const y = randomRows(seed + 3, rows, layout.outputs);
      expect(
        largestError(toMatrix(kernel.multiplyTransposed(gridOf(y), matrix)), project(y, transpose(rounded))),
      ).toBeLessThan(1e-5);
    }),
    { numRuns: 40 },
  );
});

test('a row’s result does not depend on the rows beside it, and a huge kept input spoils no other', async () => {
  const kernel = await Kernel.start(buildKernel());
  const layout = { inputs: 64, outputs: 8, kept: [3] };
  const matrix = kernel.allocate(layout);
  kernel.write(
    matrix,
    pack(layout, Float32Array.from(randomRows(1, 64, 8).with(3, Array(8).fill(0)).flat()), true),
  );
  const times = (rows) => toMatrix(kernel.multiply(gridOf(rows), matrix));
  const x = randomRows(2, 5, 64);
  expect(times(x)).toEqual(x.flatMap((row) => times([row])));
  expect(times([x[0].with(3, 1e6)])).toEqual(times([x[0]]));
  expect(times([Array(64).fill(0)]).flat()).toEqual(Array(8).fill(0));
  for (const broken of [NaN, Infinity])
    expect(
      times([x[0].with(9, broken)])
        .flat()
        .some(Number.isFinite),
    ).toBe(false);
});

test('a browser that cannot run the kernel is told so', async () => {
  await expect(Kernel.start(Uint8Array.of(0, 97, 115, 109, 9))).rejects.toThrow(/lacks WebAssembly SIMD/);
});
