import { sliceColumns, joinColumns } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { Engine, type Study } from '../engine';
import type { LayerEdit } from '../forward/editing';
import { fusedSpan } from '../heads';
import type { Job } from '../job';
import { inputError } from '../problem';
import type { Provenance, Token } from '../provenance';
import { blockModules } from '../weights/layout';
import { largest, probabilitiesOf } from './logits';
import type { TrainedMap } from './training';

export interface SideEffectsRequest extends Study {
  /** Which of the edits is the update. */
  index: number;
  /** Sentences that it was not trained on. */
  others: readonly string[];
}

export type Prediction = Token & { probability: number };

/** The likeliest next token without the update, and with it. */
export type SideEffect = { text: string } & Record<'before' | 'after', Prediction>;

export interface SideEffects extends Provenance {
  /** The Frobenius norm of the unedited map, in the heads that the update changes. */
  mapNorm: number;
  /** For each of the other sentences that is not empty. */
  effects: SideEffect[];
}

function normOfMap(
  { layer, head, role }: TrainedMap,
  { precision = 'exact' }: Study,
  engine: Engine,
): number {
  const { config } = engine.parameters.of(precision);
  const parts = blockModules(config, layer).qkv.map(({ name }) => engine.parameters.matrix(name, precision));
  const all = joinColumns(parts);
  const map = sliceColumns(all, fusedSpan(config, role, head === '*' ? 'all' : head));
  const squares = map.data.reduce((total, entry) => total + entry * entry, 0);
  [...parts, all, map].forEach(({ data }) => release(data));
  return Math.sqrt(squares);
}

/** What an update does beside its purpose. All other edits stay. */
export async function sideEffects(
  { index, others, ...study }: SideEffectsRequest,
  engine: Engine,
  job: Job,
): Promise<SideEffects> {
  const { edits = [], precision = 'exact' } = study;
  const update = edits[index];
  if (update?.kind !== 'update' || update.layer === '*') throw inputError('That edit is not an update.');
  const { tokenizer } = engine.model;
  const texts = others.filter(Boolean);
  const batch = tokenizer.tokenizeBatch(texts);
  const { provenance, runner, edits: withUpdate, spellOut } = await engine.prepare(study, undefined, job);
  await engine.provision.supply({ sentences: batch, last: 0, precision }, job);
  const without = await spellOut(edits.toSpliced(index, 1));
  runner.cache.expectBatchOf(study.texts.length + batch.length);

  async function predict(tokens: Token[], made: readonly LayerEdit[]): Promise<Prediction> {
    const input = { ...engine.sentenceOf(tokens, precision), edits: made };
    const all = probabilitiesOf(await runner.logits(input, { signal: job.signal }));
    const [id] = largest(all, 1);
    const probability = all[id];
    release(all);
    return { ...tokenizer.tokenOf(id), probability };
  }
  const effects: SideEffect[] = [];
  for (const [at, text] of texts.entries())
    effects.push({
      text,
      before: await predict(batch[at], without),
      after: await predict(batch[at], withUpdate),
    });
  return { ...provenance, mapNorm: normOfMap({ ...update, layer: update.layer }, study, engine), effects };
}
