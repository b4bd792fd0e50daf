import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from '@/components/ui/useStore';
import type { JobProgress } from '@/lib/model/job';
import type { ModelProblem } from '@/lib/model/problem';
import type { Provenance } from '@/lib/model/provenance';
import type { ModelQuestion, RequestOf, ResultOf } from '@/lib/model/questions/ask';
import { type AskOptions, Asker, type News } from '@/lib/model/worker/asker';
import { modelSession } from '@/lib/model/worker/client';

export interface Task<Result = Provenance> {
  /** The latest answer. It stays while a newer request runs or fails, so a picture need not blink. */
  result?: Result;
  /** Whether `result` answers the present request. */
  isCurrent: boolean;
  isBusy: boolean;
  progress?: JobProgress;
  /** Of a question that is answered bit by bit: the answer so far to the present request. */
  partial?: Result;
  problem?: ModelProblem;
  /** The last news was a problem or progress, so no answer is about to arrive. It stays true while the request is tried again. */
  isDelayed?: boolean;
  /** Where this task stands in for another: that one, which has the offer, the progress or the fault. */
  awaited?: Task<unknown>;
}

/**
 * Asks the page's worker a question, and again whenever the request changes in value or the model does. With no request
 * nothing is asked, and nothing is fetched. Show `<ModelStatus task>` beside the result.
 */
export function useAnswer<Q extends ModelQuestion>(
  question: Q,
  request: RequestOf<Q> | undefined,
  options: AskOptions<RequestOf<Q>> = {},
): Task<ResultOf<Q>> {
  const { generation, attempt, model } = useStore(modelSession);
  const [heard, setNews] = useState<News<ResultOf<Q>>>({});
  // As a transition, a long text's result is drawn in slices that let the reader's input through.
  const [asker] = useState(() => new Asker<Q>((news) => startTransition(() => setNews(news))));
  const key = JSON.stringify([question, request, options.source, generation]);
  const follow = useEffectEvent(() =>
    asker.follow(request && { question, request, ...options, key, attempt, model }),
  );
  useEffect(() => follow(), [key, attempt]);
  useEffect(() => () => asker.follow(undefined), [asker]);

  const news = heard.model === model ? heard : {};
  const isCurrent = news.answered === key;
  // A problem outlives its request until there is newer news, so that it does not flicker as the reader types.
  const { problem, progress } = request && news.attempt === attempt ? news : ({} as News<never>);
  const isBusy = Boolean(request) && !isCurrent && !problem;
  const isDelayed = Boolean(request && (news.problem ?? news.progress));
  const partial = news.heardOf === key ? (progress?.partial as ResultOf<Q> | undefined) : undefined;
  const task = { result: news.result, isCurrent, isBusy, progress, partial, problem, isDelayed };
  if (!request || !news.standIn) return task;
  const isStandInCurrent = news.standIn.answered === key;
  return {
    result: news.standIn.result,
    isCurrent: isStandInCurrent,
    isBusy: !isStandInCurrent,
    awaited: task,
  };
}

/** The result, if it may be drawn: it answers the present request, or the one that does is only a moment away. */
export function drawable<Result>({ result, isCurrent, isBusy, progress }: Task<Result>): Result | undefined {
  return isCurrent || (isBusy && !progress) ? result : undefined;
}

/** The task that the reader waits for, whether or not another stands in for it. */
export function awaitedOf(task: Task<unknown>): Task<unknown> {
  return task.awaited ?? task;
}
