import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from '@/components/ui/useStore';
import type { Progress } from '@/lib/model/job';
import { type Problem, problemOf } from '@/lib/model/problem';
import type { Ask, Provenance, Question, RequestOf, ResultOf } from '@/lib/model/types';
import { ask as askLive, session } from '@/lib/model/worker/client';

export interface Task<Result = Provenance> {
  /** The latest answer. It stays while a newer request runs or fails, so a picture need not blink. */
  result?: Result;
  /** Whether `result` answers the present request. */
  isCurrent: boolean;
  isBusy: boolean;
  progress?: Progress;
  problem?: Problem;
  /** The last news was a problem or progress, so no answer is about to arrive. It stays true while the request is tried again. */
  isDelayed?: boolean;
  /** Where this task stands in for another: that one, which has the offer, the progress or the fault. */
  awaited?: Task<unknown>;
}

interface News<Result> {
  result?: Result;
  /** The request that `result` answers, while nothing has happened since. */
  answered?: string;
  progress?: Progress;
  problem?: Problem;
  attempt?: number;
  model?: string;
}

interface Watcher {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Does some work with the page's model, and again whenever `request` changes in value, or the model does. */
export function useTask<Result>(
  request: object | undefined,
  work: (watcher: Watcher) => Promise<Result>,
): Task<Result> {
  const { generation, attempt, model } = useStore(session);
  const [heard, setNews] = useState<News<Result>>({});
  // Another model's result has another shape, and is not drawn even faded.
  const news = heard.model === model ? heard : {};
  const key = request && JSON.stringify([request, generation]);
  const isCurrent = key !== undefined && news.answered === key;

  const send = useEffectEvent((signal: AbortSignal) => {
    if (!request || isCurrent) return;
    const hear = (latest: News<Result>): void => {
      if (!signal.aborted)
        setNews((last) => ({
          result: last.model === model ? last.result : undefined,
          attempt,
          model,
          ...latest,
        }));
    };
    work({ signal, onProgress: (progress) => hear({ progress }) }).then(
      // As a transition, a long text's result is drawn in slices that let the reader's input through.
      (result) => startTransition(() => hear({ result, answered: key })),
      (error: unknown) => hear({ problem: problemOf(error) }),
    );
  });
  useEffect(() => {
    const job = new AbortController();
    send(job.signal);
    return () => job.abort();
  }, [key, attempt]);

  // A problem outlives its request until there is newer news, so that it does not flicker as the reader types.
  const { problem, progress } = request && news.attempt === attempt ? news : ({} as News<never>);
  return {
    result: news.result,
    isCurrent,
    isBusy: Boolean(request) && !isCurrent && !problem,
    progress,
    problem,
    isDelayed: Boolean(request && (news.problem ?? news.progress)),
  };
}

/**
 * Asks the page's worker a question, and again whenever the request changes in value. With no request
 * nothing is asked, and nothing is fetched. Show `<ModelStatus task>` beside the result.
 */
export function useModel<Q extends Question>(
  question: Q,
  request: RequestOf<Q> | undefined,
  ask: Ask = askLive,
): Task<ResultOf<Q>> {
  return useTask(request && [question, request], (watcher) =>
    ask(question, request as RequestOf<Q>, watcher),
  );
}

/** The result, if it may be drawn: it answers the present request, or the one that does is only a moment away. */
export function drawable<Result>({ result, isCurrent, isBusy, progress }: Task<Result>): Result | undefined {
  return isCurrent || (isBusy && !progress) ? result : undefined;
}

/** The task that the reader waits for, whether or not another stands in for it. */
export function awaitedOf(task: Task<unknown>): Task<unknown> {
  return task.awaited ?? task;
}

/** A task whose request is held back while another is busy shares that one's wait. */
export function behind<Result>(first: Task<unknown> | undefined, task: Task<Result>): Task<Result> {
  const { isBusy, progress, isDelayed } = first ? awaitedOf(first) : ({} as Partial<Task>);
  return isBusy ? { ...task, isBusy, progress, isDelayed } : task;
}

/** While `task` has no answer, gives what `work` can answer without the whole model. With no request, nothing stands in. */
export function useStandIn<Result>(
  task: Task<Result>,
  request: object | undefined,
  work: (watcher: Watcher) => Promise<Result>,
): Task<Result> {
  const isWanted = request && !task.isCurrent && (task.isDelayed || !task.result);
  const standIn = useTask(isWanted ? request : undefined, work);
  return drawable(standIn) ? { ...standIn, awaited: task } : task;
}
