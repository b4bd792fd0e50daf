// The reader's own steps, one after another, on GPT-2's first layer. The starter set has no W_O, so it ends before that.
import { ROLES } from '@/lib/attention/head';
import { type Matrix, range } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import type { Ask } from '@/lib/model/questions/ask';
import type { RealStep } from '../kinds/code';
import { isBlock } from './checklist';
import { type Block, type Given, type RunAll, loadTask } from './task';

/** The code runs on a slow backend, and has only a few seconds. */
export const MOST_TOKENS = 40;

export interface RealRun {
  labels: readonly string[];
  /** The attention weights of each head. */
  yours: Matrix[];
  model: Matrix[];
  largestDifference: number;
  /** The starter set has some of this text's embeddings only in 8 bits. */
  isRounded: boolean;
}

/** Why a run did not finish. If the reader's code is the cause, it names the step. */
export class RunStopped extends Error {
  constructor(
    message: string,
    readonly step?: RealStep,
  ) {
    super(message);
  }
}

export async function runOnGpt2(
  codes: Record<RealStep, string>,
  text: string,
  ask: Ask,
  run: RunAll,
): Promise<RealRun> {
  const patternOf = (head: number): ReturnType<typeof ask<'pattern'>> =>
    ask('pattern', { texts: [text], layer: 0, head });
  const { labels, precision } = await patternOf(0);
  const tokens = labels.length;
  if (tokens > MOST_TOKENS)
    throw new RunStopped(`This text has ${tokens} tokens, and the limit here is ${MOST_TOKENS}.`);

  /** For each run, its named results. A batch of one may lack its axis. */
  async function step(
    name: RealStep,
    givens: Given[],
    results: readonly string[],
    shape: number[],
  ): Promise<Block[][]> {
    const size = shape.reduce((count, side) => count * side);
    // The mask's step also makes an output, which is not needed here.
    const names = name === 'mask' ? [...results, 'output'] : results;
    return (await run(codes[name], givens, names)).map(({ error, results: found }) =>
      results.map((result) => {
        const block = found[result];
        if (error !== undefined) throw new RunStopped(error, name);
        if (isBlock(block) && block.data.length === size) return { shape, data: block.data };
        throw new RunStopped(`${result} should be a tensor of shape [${shape.join(', ')}].`, name);
      }),
    );
  }

  const { heads: h, headWidth: dk, width } = GPT2;
  const { given } = await loadTask(ask, [text]);
  const [projected] = await step('projection', [given], ROLES, [1, tokens, width]);
  const split = await step(
    'split',
    projected.map((x) => ({ x, h })),
    ['heads'],
    [1, h, tokens, dk],
  );
  const inputs = range(h).map((head): Given => {
    const [q, k, v] = split.map(([{ data }]) => ({
      shape: [tokens, dk],
      data: data.slice(head * tokens * dk, (head + 1) * tokens * dk),
    }));
    return { q, k, v, dModel: width };
  });
  const weights = await step('mask', inputs, ['weights'], [tokens, tokens]);

  const yours = weights.map(([{ data }]) =>
    range(tokens).map((row) => [...data.subarray(row * tokens, (row + 1) * tokens)]),
  );
  const model: Matrix[] = [];
  for (const head of range(h)) model.push((await patternOf(head)).weights.map((row) => [...row]));
  const theirs = model.flat(2);
  const largestDifference = yours
    .flat(2)
    .reduce((largest, weight, at) => Math.max(largest, Math.abs(weight - theirs[at])), 0);
  return { labels, yours, model, largestDifference, isRounded: precision === 'light' };
}
