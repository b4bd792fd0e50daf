import type { AskEngine } from './computed';
import type { SideEffects } from './sideEffects';
import type { Training, TrainingRequest } from './training';

/** A whole run and what else it changed, without the update's own numbers: small enough for a chapter to import. */
export async function trainingReport(
  { others, ...request }: TrainingRequest & { others: readonly string[] },
  ask: AskEngine,
): Promise<Omit<Training, 'update'> & Pick<SideEffects, 'effects'>> {
  const { texts, precision, edits = [] } = request;
  const { update, ...run } = await ask('training', request);
  if (!update) return { ...run, effects: [] };
  const study = { texts, precision, edits: [...edits, update] };
  const { effects } = await ask('sideEffects', { ...study, index: edits.length, others });
  return { ...run, effects };
}
