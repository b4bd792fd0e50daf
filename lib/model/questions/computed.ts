// The questions that the engine answers itself. Importing this file loads TensorFlow.js.
import { Engine, type Study } from '../engine';
import type { Job } from '../job';
import type { Token } from '../provenance';
import { ablation } from './ablation';
import { attribution } from './attribution';
import { composition } from './composition';
import { continuation } from './continuation';
import { lens } from './lens';
import { matrices } from './matrices';
import { nextWord } from './nextWord';
import { pairing } from './pairing';
import { attentionRow, patterns } from './patterns';
import { queries } from './queries';
import { type RunRequest, run } from './run';
import { sideEffects } from './sideEffects';
import { stages } from './stages';
import { training } from './training';
import { tokens } from './tokens';
import { wordVotes } from './wordVotes';

const COMPUTED = {
  run,
  matrices,
  nextWord,
  continuation,
  patterns,
  attentionRow,
  queries,
  ablation,
  wordVotes,
  lens,
  attribution,
  composition,
  pairing,
  stages,
  training,
  sideEffects,
  tokens,
  /** Fetches some tokens' float32 embeddings, which later runs then use. */
  exactRows: ({ tokens }: Study & { tokens: readonly Token[] }, engine: Engine, job: Job) =>
    engine.provision.supplyRows(tokens, job),
};

export type Computed = typeof COMPUTED;

export type AskEngine = <Q extends keyof Computed>(
  question: Q,
  request: Parameters<Computed[Q]>[0],
) => ReturnType<Computed[Q]>;

export function askEngine(engine: Engine, job: Job): AskEngine {
  return ((question: 'run', request: RunRequest) => COMPUTED[question](request, engine, job)) as AskEngine;
}
