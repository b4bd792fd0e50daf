import { type Remote, wrap } from 'comlink';

interface Options {
  /** Ends the worker: the only way to stop a computation that nobody waits for. */
  signal?: AbortSignal;
  /** What the job is rejected with if the worker cannot load, or crashes. */
  failure: Error;
}

/** Does one job in a worker that has just been started, and then ends the worker. */
export function workerJob<Api, T>(
  worker: Worker,
  { signal, failure }: Options,
  job: (api: Remote<Api>) => Promise<T>,
): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(failure);
    });
    job(wrap<Api>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
