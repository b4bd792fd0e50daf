import type { Role } from '@/lib/attention/head';
import { wasmHeapBytes } from '@/lib/tensorflow/wasm';
import { Engine, type Study } from '../engine';
import { type Biases, biasesOf } from '../forward/editing';
import type { Projected } from '../forward/runner';
import type { HeadOrAll } from '../heads';
import type { Job } from '../job';
import { checkFinite } from '../problem';
import type { Provenance, Token } from '../provenance';
import { type HeadAttention, headAttention } from './headAttention';
import { type Candidate, candidatesAfter } from './nextWord';

export interface RunRequest extends Study {
  layer: number;
  head: HeadOrAll;
  /** Go on to the next token. */
  predict?: boolean;
}

/** One sentence, with a row for each of its T tokens and no padding. `q`, `k` and `v` hold all heads. */
export interface SentenceResult extends Projected, HeadAttention {
  tokens: Token[];
  /** An empty sentence has none. */
  next?: { candidates: Candidate[] };
}

export type TensorName = Role | 'x' | keyof HeadAttention;

export interface RunResult extends Provenance {
  request: RunRequest;
  sentences: SentenceResult[];
  /** The layer's own, before any edit. */
  biases: Biases;
  /** What this request cost: token rows sent through a block, and the size of the wasm heaps afterwards. */
  work?: { blockRows: number; heapBytes: number };
}

/** A batch's X, Q, K and V at a layer, with one head's attention, and the next token if it is wanted. */
export async function run(request: RunRequest, engine: Engine, job: Job): Promise<RunResult> {
  const { layer, head } = request;
  const predicts = request.predict && request.texts.some(Boolean);
  const { provenance, runner, sentences } = await engine.prepare(request, predicts ? undefined : layer, job);
  const rowsBefore = runner.blockRows;
  const results: SentenceResult[] = [];
  for (const sentence of sentences) {
    const { tokens } = sentence;
    const next =
      predicts && tokens.length > 0
        ? { candidates: await candidatesAfter(sentence, runner, engine, job) }
        : undefined;
    const projected = await runner.projected(sentence, layer, job);
    const attention = headAttention(projected, runner.model.config, head);
    checkFinite([attention.output.data]);
    results.push({ tokens, ...projected, ...attention, next });
  }
  const work = {
    blockRows: runner.blockRows - rowsBefore,
    heapBytes: wasmHeapBytes() + engine.parameters.kernelBytes,
  };
  return { request, ...provenance, sentences: results, biases: biasesOf(runner.model, layer), work };
}
