// The attention patterns of all heads.
import { type Grid, gridOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { Engine, type Prepared, type PreparedSentence, type Study } from '../engine';
import { type Job, pause } from '../job';
import type { Provenance, Token } from '../provenance';
import { type HeadSketch, sketcher } from '../readouts/behaviours';
import { headWeights, releaseProjected } from './headAttention';
import { positionIn } from './position';

export interface HeadsStudy extends Study {
  /** The layers above it are left out, and so their weights are not needed. */
  lastLayer?: number;
}

export interface Patterns extends Provenance {
  tokens: Token[];
  /** By layer, and then by head. */
  heads: HeadSketch[][];
}

/** By layer, and then by head. */
async function inEveryHead<T>(
  { runner, sentence }: Prepared & { sentence: PreparedSentence },
  { lastLayer = runner.model.config.layers - 1, query }: HeadsStudy & { query?: number },
  job: Job,
  read: (weights: Grid) => T,
): Promise<T[][]> {
  const { config } = runner.model;
  const found: T[][] = [];
  // From the top, so that one pass fills the cache for every layer.
  for (const layer of range(lastLayer + 1).reverse()) {
    const projected = await runner.projected(sentence, layer, job);
    found[layer] = [];
    for (const head of range(config.heads)) {
      found[layer].push(read(headWeights(projected, config, head, query)));
      await pause(job);
    }
    releaseProjected(projected);
    job.onProgress?.({ phase: 'compute', done: lastLayer + 1 - layer, total: lastLayer + 1 });
  }
  return found;
}

export async function patterns(study: HeadsStudy, engine: Engine, job: Job): Promise<Patterns> {
  const prepared = await engine.prepareOne(study, study.lastLayer, job);
  const { tokens, ids } = prepared.sentence;
  return { ...prepared.provenance, tokens, heads: await inEveryHead(prepared, study, job, sketcher(ids)) };
}

/** One token's attention weights in every head: a grid for each layer, with a row for each head. */
export async function attentionRow(
  study: HeadsStudy & { query?: number },
  engine: Engine,
  job: Job,
): Promise<Provenance & { tokens: Token[]; layers: Grid[] }> {
  const prepared = await engine.prepareOne(study, study.lastLayer, job);
  const { tokens } = prepared.sentence;
  const query = positionIn(tokens, study.query);
  const rows = await inEveryHead(prepared, { ...study, query }, job, ({ data }) => data);
  return { ...prepared.provenance, tokens, layers: rows.map(gridOf) };
}
