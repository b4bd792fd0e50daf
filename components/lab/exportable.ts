import isEqual from 'react-fast-compare';
import { isRecorded } from '@/lib/model/provenance';
import type { RunResult } from '@/lib/model/questions/run';
import { askModel } from '@/lib/model/worker/client';
import type { Lab } from './useLab';

/** How to get the result that a file holds. Missing while any number in it is out of date, or needs a download. */
export function exportable({
  inputs,
  next,
  projection: { run },
}: Lab): (() => Promise<RunResult>) | undefined {
  const shown = run.isCurrent ? run.result : undefined;
  // A recording may stand in for one sentence of the batch alone.
  if (!shown || !isEqual(shown.request.texts, inputs.texts)) return undefined;
  // One that stands in only while the chosen model starts is about to be replaced.
  if ([run, next].some(({ awaited }) => awaited?.isBusy && awaited.progress?.phase !== 'download'))
    return undefined;
  if (!inputs.predict) return async () => shown;

  const word = next.isCurrent ? next.result : undefined;
  if (!word) return undefined;
  const request = { ...shown.request, predict: true };
  // Only one sentence's next word is on screen. The others need the model that gave it.
  if (inputs.texts.filter(Boolean).length > 1)
    return isRecorded(word) ? undefined : () => askModel('run', request);
  return async () => ({
    ...shown,
    request,
    precision: word.precision === 'light' ? 'light' : shown.precision,
    sentences: shown.sentences.map((each) => (each.tokens.length > 0 ? { ...each, next: word } : each)),
  });
}
