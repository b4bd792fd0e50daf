import * as tf from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { range } from '@/lib/linalg/matrix';
import { startWasmBackend } from '@/lib/tensorflow/wasm';
import { largestError } from '@/tests/gpt2/reference';
import { TINY_MODELS, inputOf } from '@/tests/tiny-model';
import { editingHooks } from './editing';
import { hookOf } from './pass';
import { Runner } from './runner';

beforeAll(startWasmBackend);

describe.each(TINY_MODELS)('$name', ({ architecture, model, edits }) => {
  const fresh = () => new Runner(architecture, model);
  const predict = async (runner, ids, texts, job = {}) =>
    runner.logits(await inputOf(runner, ids, texts), job);
  const inOnePass = (ids, made = []) =>
    tf.tidy(() =>
      architecture
        .forward(ids, model, { hook: hookOf(editingHooks(made, model)) })
        .arraySync()
        .at(-1),
    );

  /** How many rows some work sends through a block. */
  async function rowsFor(runner, work) {
    const before = runner.blockRows;
    await work();
    return runner.blockRows - before;
  }

  test('a long sentence, taken in parts, gives what one whole pass gives, and leaves no tensor behind', async () => {
    const ids = range(300).map((at) => at % 11);
    const expected = inOnePass(ids);
    const { numTensors } = tf.memory();
    expect(largestError(await predict(fresh(), ids), expected)).toBeLessThan(1e-5);
    expect(tf.memory().numTensors).toBe(numTensors);
  });

  test('a change of text recomputes only from its token on, and a lower layer nothing', async () => {
    const runner = fresh();
    const rows = (ids, layer = 1, keys = ids) =>
      rowsFor(runner, () => runner.projected({ ids, keys, edits: [] }, layer, {}));
    expect(await rows([1, 2, 3, 4, 5])).toBe(5);
    expect(await rows([8, 9])).toBe(2);
    expect(await rows([1, 2, 3, 4, 5, 6])).toBe(1);
    expect(await rows([8, 9])).toBe(0);
    expect(await rows([1, 2, 3, 0, 5, 6])).toBe(3);
    expect(await rows([1, 2, 3], 0)).toBe(0);
    expect(await rows([1, 2, 3], 2)).toBe(3);
    // A rounded token is not taken for the exact one.
    expect(await rows([1, 2, 3], 1, [1, ~2, 3])).toBe(2);
  });

  test('an edit recomputes only from its layer on, and no number of edits displaces the unedited layers', async () => {
    const runner = fresh();
    const rows = (...texts) => rowsFor(runner, () => predict(runner, [1, 2, 3, 4, 5], texts));
    expect(await rows()).toBe(15);
    expect(await rows('2.0:q:identity')).toBe(5);
    expect(await rows('1.1:v:0')).toBe(10);
    expect(await rows('2.0:q:identity', '1.1:v:0')).toBe(5);
    for (const factor of range(10)) expect(await rows(`*.0:k:${factor}`)).toBe(15);
    expect(await rows()).toBe(0);
  });

  test('whatever was run before or alongside, a result is that of one pass with no cache', async () => {
    const request = fc.tuple(
      fc.array(fc.nat(1), { minLength: 1, maxLength: 5 }),
      fc.array(fc.constantFrom(...edits), { maxLength: 2 }),
      fc.nat(2),
    );
    const runner = fresh();
    async function run([ids, texts, layer]) {
      const input = await inputOf(runner, ids, texts);
      await runner.projected(input, layer, {});
      return largestError(await runner.logits(input, {}), inOnePass(ids, input.edits));
    }
    await fc.assert(
      fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 4 }), async (requests) => {
        expect(Math.max(...(await Promise.all(requests.map(run))))).toBeLessThan(1e-4);
      }),
      { numRuns: 60 },
    );
  });

  test('a dropped job stops, and the next goes on from what it left', async () => {
    const [runner, job, ids] = [fresh(), new AbortController(), range(300).map((at) => at % 7)];
    await expect(
      predict(runner, ids, [], { signal: job.signal, onProgress: () => job.abort() }),
    ).rejects.toThrow(/abort/i);
    expect(runner.blockRows).toBeLessThan(3 * 300);
    expect(largestError(await predict(runner, ids), inOnePass(ids))).toBeLessThan(1e-5);
    expect(runner.blockRows).toBe(3 * 300);
  });
});
