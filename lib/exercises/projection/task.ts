// What the reader's code is given in Build the projection, and what comes back. All of it is plain data.
import type { Role } from '@/lib/attention/head';
import { byRole } from '@/lib/model/heads';
import type { Ask } from '@/lib/model/questions/ask';

export interface Block {
  shape: number[];
  data: Float32Array;
}

export type Given = Record<'x' | 'weight' | 'bias', Block>;

export interface CodeTask {
  given: Given;
  /** GPT-2's own results, from the engine. */
  expected: Record<Role, Block>;
}

export const RESULT_NAMES = ['qkv', 'q', 'k', 'v'] as const;

export interface Execution {
  /** A name that holds something other than a tensor has a description of that thing. */
  results: Partial<Record<(typeof RESULT_NAMES)[number], Block | string>>;
  /** What stopped the code, if anything did. */
  error?: string;
  printed: string[];
}

/** Three tokens each, so that a split along the tokens goes through and can be explained. */
const TEXTS = ['The cat sat', 'Every token asks'];

export async function loadTask(ask: Ask): Promise<CodeTask> {
  const { sentences } = await ask('run', { texts: TEXTS, layer: 0, head: 0 });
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
