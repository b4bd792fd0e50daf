// Decides when a request goes to the worker, so that the answer which the reader is waiting for comes first.
import type { Job, JobProgress } from '../job';
import type { Precision } from '../provenance';
import type { ModelQuestion } from '../questions/ask';
import type { HeadsStudy } from '../questions/patterns';
import type { RunRequest } from '../questions/run';
import type { Asked } from '../recorded/catalogue';
import type { AnswerSource } from './protocol';

/** From the most urgent. Any other question comes between `run` and `matrices`. */
const PRIORITIES: Partial<Record<ModelQuestion, number>> = {
  tokens: 1,
  nextWord: 1,
  votes: 2,
  run: 2,
  plane: 2,
  matrices: 4,
  composition: 4,
  sideEffects: 4,
  training: 5,
  ablation: 6,
};
const [RECORDING_PRIORITY, USUAL_PRIORITY] = [0, 3];

interface Waiting {
  priority: number;
  /** Missing for a recording. */
  precision?: Precision;
  /** It needs no more than layer 0, so it need not wait for a large download. */
  isShallow: boolean;
  job: Job;
  progress?: JobProgress;
  /** Missing once it is sent. */
  release?: () => void;
}

function isShallow([question, request]: Asked): boolean {
  const { layer, lastLayer = layer, predict } = request as Partial<RunRequest & HeadsStudy>;
  return lastLayer === 0 && !predict && question !== 'attribution';
}

function holdsUp(other: Waiting, waiting: Waiting): boolean {
  // The other precision takes a new worker, which would end this request.
  const needsThisWorker =
    !other.release && other.precision && waiting.precision && other.precision !== waiting.precision;
  const leavesRoom = waiting.isShallow && other.progress?.phase === 'download';
  return Boolean(needsThisWorker) || (other.priority < waiting.priority && !leavesRoom);
}

export class RequestQueue {
  private all = new Set<Waiting>();

  /** Calls `send` once no more urgent request is left. Until then, the job is told the progress of what it waits for. */
  async inTurn<T>(asked: Asked, source: AnswerSource, job: Job, send: (job: Job) => Promise<T>): Promise<T> {
    const waiting: Waiting = {
      priority: source === 'recording' ? RECORDING_PRIORITY : (PRIORITIES[asked[0]] ?? USUAL_PRIORITY),
      precision: source === 'recording' ? undefined : (asked[1].precision ?? 'exact'),
      isShallow: isShallow(asked),
      job,
    };
    const onProgress = (progress: JobProgress): void => {
      waiting.progress = progress;
      job.onProgress?.(progress);
      this.dispatch();
    };
    try {
      return await new Promise<T>((resolve, reject) => {
        job.signal?.throwIfAborted();
        job.signal?.addEventListener('abort', () => reject(job.signal?.reason));
        waiting.release = () => void send({ ...job, onProgress }).then(resolve, reject);
        this.all.add(waiting);
        // A page makes its requests one after another in one task, and the most urgent may be the last.
        queueMicrotask(() => this.dispatch());
      });
    } finally {
      this.all.delete(waiting);
      // By then, whoever was answered has had the chance to ask again.
      setTimeout(() => this.dispatch());
    }
  }

  private dispatch(): void {
    const byPriority = [...this.all].sort((a, b) => a.priority - b.priority);
    for (const waiting of byPriority) {
      const { release, job } = waiting;
      if (!release || job.signal?.aborted) continue;
      const ahead = byPriority.find((other) => !other.job.signal?.aborted && holdsUp(other, waiting));
      if (!ahead) {
        waiting.release = undefined;
        release();
      } else if (ahead.progress && ahead.progress !== waiting.progress) {
        waiting.progress = ahead.progress;
        job.onProgress?.({ ...ahead.progress, partial: undefined });
      }
    }
  }
}
