import { missingScript } from '@/lib/site/missingScript';
import { siteUrl } from '@/lib/site/paths';
import { type Ask, type Provenance, type Study, isRecorded } from '../types';
import { ask, session } from '../worker/client';
import edition from './edition.recorded.json';
import { RECORDED_MODEL, experimentOn } from './experiments';
import { type Replay, replayer } from './replay';

const replayFiles = replayer(async (path) => {
  const response = await fetch(siteUrl(`/recorded/${edition}/${path}`)).catch(() => undefined);
  // A login portal answers every address with a page of its own.
  if (response?.ok && !response.headers.get('Content-Type')?.includes('html')) return response.arrayBuffer();
  throw await missingScript('The recorded example');
});

/** A recording says nothing of another model, or of the reader's file. */
const replay: Replay = async (question, request) => {
  const { chosen, model } = session.get();
  return chosen || model !== RECORDED_MODEL ? undefined : replayFiles(question, request);
};

/** From a recording, and never from the page's model. */
export const askRecording: Ask = async (question, request) => {
  const recorded = await replay(question, request);
  if (!recorded) throw new Error('That is not recorded.');
  return recorded;
};

/** From a recording where there is one, and otherwise from the page's model. */
const preferRecording: Ask = async (question, request, job) => {
  const recorded = await replay(question, request);
  job?.signal?.throwIfAborted();
  return recorded ?? ask(question, request, job);
};

/** The exact model is never loaded for what is recorded of the lab's examples. */
export const askOrReplay: Ask = (question, request, job) => {
  const { texts = [], precision } = request as Partial<Study>;
  const isExample = experimentOn(texts) && precision !== 'light';
  return (isExample ? preferRecording : ask)(question, request, job);
};

/** For a question that follows from this result, and should have the same source. */
export function askLike(result: Provenance | undefined): Ask {
  return isRecorded(result) ? preferRecording : ask;
}
