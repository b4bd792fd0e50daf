import { type Remote, proxy, wrap } from 'comlink';
import { missingScript } from '@/lib/site/missingScript';
import type { JobProgress } from '../job';
import { ModelError, type ModelProblem } from '../problem';
import type { Precision } from '../provenance';
import type { Setup, WorkerApi } from './protocol';

const PING_INTERVAL_MS = 1000;
/** Counted in pings rather than by the clock, so that a sleeping tab does not take its worker for dead. */
const MISSED_PINGS = { loading: 120, running: 15 };

/** One worker's life. A call never hangs: it is rejected if the worker fails, falls silent or is closed. */
export class Connection {
  isClosed = false;
  /** Of the model that it has been asked to run. */
  precision?: Precision;
  private worker: Worker;
  private api: Remote<WorkerApi>;
  private waiting = new Set<(error: Error) => void>();
  private hasAnswered = false;
  private missedPings = 0;
  private pinger = setInterval(() => this.checkPulse(), PING_INTERVAL_MS);

  constructor(setup: Setup, onProgress: (id: number, progress: JobProgress) => void) {
    this.worker = new Worker(new URL('./model.worker.ts', import.meta.url), { type: 'module' });
    this.api = wrap<WorkerApi>(this.worker);
    this.worker.addEventListener('message', () => {
      this.hasAnswered = true;
      this.missedPings = 0;
    });
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.hasAnswered) return this.close(`The worker that runs the model crashed: ${event.message}`);
      void missingScript('The worker that runs the model').then(({ message }) =>
        this.close(message, 'script'),
      );
    });
    void this.api.start(setup, proxy(onProgress));
  }

  call<T>(send: (api: Remote<WorkerApi>) => T): Promise<Awaited<T>> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void Promise.resolve(send(this.api))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A message that needs no answer. */
  tell(send: (api: Remote<WorkerApi>) => Promise<void>): void {
    if (!this.isClosed) void send(this.api);
  }

  close(message: string, kind: ModelProblem['kind'] = 'engine'): void {
    this.isClosed = true;
    clearInterval(this.pinger);
    this.worker.terminate();
    this.waiting.forEach((reject) => reject(new ModelError({ kind, message })));
  }

  /** A worker that the browser kills for its memory sends no event. */
  private checkPulse(): void {
    if (this.waiting.size === 0) return;
    if (++this.missedPings > MISSED_PINGS[this.hasAnswered ? 'running' : 'loading']) {
      this.close('The worker that runs the model stopped answering. The device may be short of memory.');
    } else void this.api.ping();
  }
}
