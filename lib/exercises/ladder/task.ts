// What the reader's code is given in Build the projection, and what comes back. All of it is plain data.
import type { Role } from '@/lib/attention/head';
import { byRole } from '@/lib/model/heads';
import type { Ask } from '@/lib/model/questions/ask';

export interface Block {
  shape: number[];
  data: Float32Array;
}

/** By the names that the code knows them by. */
export type Given = Record<string, Block | number>;

export interface CodeTask {
  given: Record<'x' | 'weight' | 'bias', Block>;
  /** GPT-2's own results, from the engine. */
  expected: Record<Role, Block>;
}

export const RESULT_NAMES = ['qkv', 'q', 'k', 'v'] as const;

export interface Execution {
  /** A name that holds something other than a tensor has a description of that thing. */
  results: Partial<Record<string, Block | string>>;
  /** What stopped the code, if anything did. */
  error?: string;
  printed: string[];
}

/** Three tokens each, so that a split along the tokens goes through and can be explained. */
const TEXTS = ['The cat sat', 'Every token asks'];

/** The texts must have equal numbers of tokens. */
export async function loadTask(ask: Ask, texts = TEXTS): Promise<CodeTask> {
  const { sentences } = await ask('run', { texts, layer: 0, head: 0 });
  const { weight, bias } = await ask('matrices', { texts: [], layer: 0 });
  const batchOf = (name: Role | 'x'): Block => ({
    shape: [sentences.length, sentences[0].tokens.length, sentences[0][name].columns],
    data: Float32Array.from(sentences.flatMap((sentence) => [...sentence[name].data])),
  });
  return {
    given: {
      x: batchOf('x'),
      weight: { shape: [weight.rows, weight.columns], data: weight.data },
      bias: { shape: [bias.length], data: bias },
    },
    expected: byRole(batchOf),
  };
}

/** Runs one piece of code once for each set of inputs, and reads the named results. */
export type RunAll = (
  code: string,
  givens: readonly Given[],
  names: readonly string[],
) => Promise<Execution[]>;
