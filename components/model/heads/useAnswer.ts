// Questions that a recording answers where it can, and the page's model where it cannot.
import { useState } from 'react';
import isEqual from 'react-fast-compare';
import { askOrReplay, askRecording } from '@/lib/model/recorded/askOrReplay';
import { recordingsOf } from '@/lib/model/recorded/recordings';
import type { NextWord, Question, RequestOf, ResultOf, Study } from '@/lib/model/types';
import { type Task, awaitedOf, behind, useModel, useStandIn } from '../useModel';

/**
 * While `first` is busy, the question is held back, so that it does not delay the answer that matters more.
 * Until the model is there to answer, the recording of `recorded` stands in.
 */
export function useAnswer<Q extends Question>(
  question: Q,
  request: (RequestOf<Q> & Study) | undefined,
  first?: Task,
  recorded = request,
): Task<ResultOf<Q>> {
  const isHeld = first && awaitedOf(first).isBusy;
  const task = behind(request && first, useModel(question, isHeld ? undefined : request, askOrReplay));
  return useStandIn(task, recorded && recordingsOf(recorded.texts) && [question, recorded], () =>
    askRecording(question, recorded as RequestOf<Q>),
  );
}

/** A drag changes the edits faster than the model answers. So an answer that is nearly there is let through before the next is asked for. */
export function useNextWord(study: Study | undefined): Task<NextWord> {
  const [asked, setAsked] = useState(study);
  const task = useAnswer('next', asked);
  if (isEqual(asked, study)) return task;
  if (!task.isBusy || task.progress || !isEqual(asked?.texts, study?.texts)) setAsked(study);
  return { ...task, isCurrent: false, isBusy: Boolean(study) && !task.problem };
}
