import { sliceColumns } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { Engine, type Study } from '../engine';
import type { ModelInput } from '../forward/runner';
import { fusedSpan } from '../heads';
import type { Job } from '../job';
import { inputError } from '../problem';
import type { Precision, Provenance } from '../provenance';
import { type PredictedToken, predictionOf } from './logits';
import type { TrainedMap } from './training';

export interface SideEffectsRequest extends Study {
  /** Which of the edits is the update. */
  index: number;
  /** Sentences that it was not trained on. */
  others: readonly string[];
}

/** The likeliest next token without the update, and with it. */
export type SideEffect = { text: string } & Record<'before' | 'after', PredictedToken>;

export interface SideEffects extends Provenance {
  /** The Frobenius norm of the unedited map, in the heads that the update changes. */
  mapNorm: number;
  /** For each of the other sentences that is not empty. */
  effects: SideEffect[];
}

function normOfMap({ layer, head, role }: TrainedMap, precision: Precision, engine: Engine): number {
  const all = engine.parameters.fusedMaps(layer, precision);
  const map = sliceColumns(all, fusedSpan(engine.info.config, role, head === '*' ? 'all' : head));
  const squares = map.data.reduce((total, entry) => total + entry * entry, 0);
  [all, map].forEach(({ data }) => release(data));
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
  const { provenance, runner, spellOut, prepareMore } = await engine.prepare(study, undefined, job);
  const inputs = await prepareMore(batch, job);
  const without = await spellOut(edits.toSpliced(index, 1));
  runner.cache.expectBatchOf(study.texts.length + batch.length);

  const predict = async (input: ModelInput): Promise<PredictedToken> =>
    predictionOf(await runner.logits(input, { signal: job.signal }), tokenizer);
  const effects: SideEffect[] = [];
  for (const [at, text] of texts.entries())
    effects.push({
      text,
      before: await predict({ ...inputs[at], edits: without }),
      after: await predict(inputs[at]),
    });
  return {
    ...provenance,
    mapNorm: normOfMap({ ...update, layer: update.layer }, precision, engine),
    effects,
  };
}
