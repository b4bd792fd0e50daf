// Keeps one part of a page supplied with the answer to its latest request.
import isEqual from 'react-fast-compare';
import type { ModelId } from '../config';
import type { Job, JobProgress } from '../job';
import { type ModelProblem, problemOf } from '../problem';
import type { ModelQuestion, RequestOf, ResultOf } from '../questions/ask';
import { isExperimentText } from '../recorded/subjects';
import { askModel, askRecording } from './client';
import type { AnswerSource } from './protocol';

export interface AskOptions<Request> {
  /**
   * `model` and `recording` use that source alone, and `either` takes a recording where there is one. By default, the lab's
   * examples in exact precision take `either`, and for anything else a recording stands in until the model has answered.
   */
  source?: AnswerSource | 'either';
  /** A request that needs less of the model. Its answer stands in where no recording does. */
  lesser?: Request;
}

export interface Wanted<Q extends ModelQuestion> extends AskOptions<RequestOf<Q>> {
  question: Q;
  request: RequestOf<Q>;
  /** The same for any two that have the same answer. */
  key: string;
  /** The `attempt` and `model` of the session. */
  attempt: number;
  model: ModelId;
}

export interface News<Result> extends Partial<Pick<Wanted<never>, 'attempt' | 'model'>> {
  /** The latest answer. It stays while a newer request runs or fails, so that a picture need not blink. */
  result?: Result;
  /** The key that `result` answers, while nothing has happened since. */
  answered?: string;
  /** The key of which `progress` or `problem` tells. */
  heardOf?: string;
  progress?: JobProgress;
  problem?: ModelProblem;
  standIn?: { result: Result; answered: string };
}

export class Asker<Q extends ModelQuestion> {
  private news: News<ResultOf<Q>> = {};
  private latest?: Wanted<Q>;
  private running?: { wanted: Wanted<Q>; job: AbortController; isSettled?: boolean };

  constructor(private tell: (news: News<ResultOf<Q>>) => void) {}

  /** The latest request wins: the one before it is dropped. */
  follow(wanted: Wanted<Q> | undefined): void {
    this.latest = wanted;
    if (wanted && this.isNearlyAnswered(wanted)) return;
    this.running?.job.abort();
    this.running = undefined;
    if (wanted && wanted.key !== this.news.answered) void this.ask(wanted);
  }

  /** A drag changes the edits faster than the model answers. So a next word that is on its way is let through first. */
  private isNearlyAnswered({ question, request, attempt }: Wanted<Q>): boolean {
    if (
      question !== 'nextWord' ||
      !this.running ||
      this.running.isSettled ||
      this.news.progress ||
      this.news.problem
    )
      return false;
    const { wanted } = this.running;
    return wanted.attempt === attempt && isEqual({ ...wanted.request, edits: [] }, { ...request, edits: [] });
  }

  private async ask(wanted: Wanted<Q>): Promise<void> {
    const { question, request, key, attempt, model } = wanted;
    const running: typeof this.running = (this.running = { wanted, job: new AbortController() });
    const { signal } = running.job;
    // Another model's result has other sizes, and is not drawn even faded.
    if (this.news.model !== model) this.news = { model };
    const hear = (news: News<ResultOf<Q>>): void => {
      if (!signal.aborted) this.tell((this.news = { ...this.news, ...news }));
    };
    const hearOnly = (news: News<ResultOf<Q>>): void =>
      hear({ attempt, heardOf: key, answered: undefined, progress: undefined, problem: undefined, ...news });

    const isExample =
      request.texts.length === 1 && isExperimentText(request.texts[0]) && request.precision !== 'light';
    const source = wanted.source ?? (isExample ? 'either' : undefined);
    let hasSoughtStandIn = source === 'model' || source === 'recording';
    const seekStandIn = (): void => {
      if (hasSoughtStandIn) return;
      hasSoughtStandIn = true;
      void standInFor(wanted, { signal }).then((result) => {
        if (this.news.answered !== key) hear({ standIn: result && { result, answered: key } });
      });
    };

    try {
      let result =
        source === 'either' || source === 'recording'
          ? await askRecording(question, request, { signal })
          : undefined;
      if (!result && source !== 'recording') {
        const { result: former, problem, progress, standIn } = this.news;
        if (!former || problem || progress || standIn) seekStandIn();
        const onProgress = (progress: JobProgress): void => {
          hearOnly({ progress });
          seekStandIn();
        };
        result = await askModel(question, request, { signal, onProgress });
      }
      hearOnly({ result, answered: key, standIn: undefined });
    } catch (error) {
      if (signal.aborted) return;
      hearOnly({ problem: problemOf(error) });
      seekStandIn();
    }
    running.isSettled = true;
    if (!signal.aborted && this.latest !== wanted) this.follow(this.latest);
  }
}

/** A fault here is not reported, since the request that it stands in for will report its own. */
async function standInFor<Q extends ModelQuestion>(
  { question, request, lesser }: Wanted<Q>,
  job: Job,
): Promise<ResultOf<Q> | undefined> {
  try {
    const recorded = await askRecording(question, request, job);
    if (recorded || !lesser) return recorded;
    return (await askRecording(question, lesser, job)) ?? (await askModel(question, lesser, job));
  } catch {
    return undefined;
  }
}
