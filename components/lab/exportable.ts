import isEqual from 'react-fast-compare';
import type { Exported } from '@/lib/model/formats/cut';
import { isRecorded } from '@/lib/model/provenance';
import { askModel } from '@/lib/model/worker/client';
import type { Lab } from './useLab';

/** How to get the result that a file holds. Missing while any number in it is out of date, or needs a download. */
export function exportable({
  inputs,
  next,
  votes: voting,
  projection: { run },
}: Lab): (() => Promise<Exported>) | undefined {
  const shown = run.isCurrent ? run.result : undefined;
  // A recording may stand in for one sentence of the batch alone.
  if (!shown || !isEqual(shown.request.texts, inputs.texts)) return undefined;
  // One that stands in only while the chosen model starts is about to be replaced.
  if ([run, next, voting].some(({ awaited }) => awaited?.isBusy && awaited.progress?.phase !== 'download'))
    return undefined;
  if (!inputs.predict) return async () => shown;

  const word = next.isCurrent ? next.result : undefined;
  const votes = voting.isCurrent ? voting.result : undefined;
  if (!word || !votes) return undefined;
  const request = { ...shown.request, predict: true };
  // Only one sentence's next word is on screen. The others need the model that gave it.
  if (inputs.texts.filter(Boolean).length > 1)
    return isRecorded(word) ? undefined : async () => ({ ...(await askModel('run', request)), votes });
  return async () => ({
    ...shown,
    request,
    votes,
    precision: [word, votes].some(({ precision }) => precision === 'light') ? 'light' : shown.precision,
    sentences: shown.sentences.map((each) => (each.tokens.length > 0 ? { ...each, next: word } : each)),
  });
}
