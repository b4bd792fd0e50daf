import { type Remote, wrap } from 'comlink';
import type { Job } from '../job';
import { Gpt2Error } from '../problem';
import { ask } from '../worker/client';
import type { Decompose } from './decompose';
import type { Tools } from './measure';

/** A worker for each decomposition: ending it is the only way to stop one that nobody waits for. */
function inWorker<T>({ signal }: Job, use: (api: Remote<Decompose>) => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./decompose.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const message = 'The worker that finds singular values could not run. You may be offline.';
      reject(new Gpt2Error({ kind: 'engine', message }));
    });
    use(wrap<Decompose>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** What a measurement needs, in a page: nothing heavy runs on the main thread. */
export function pageTools(job: Job): Tools {
  return {
    ask: (question, request) => ask(question, request, job),
    decompose: {
      plane: (scores) => inWorker(job, (api) => api.plane(scores)),
      spectrum: (wq, wk) => inWorker(job, (api) => api.spectrum(wq, wk)),
    },
  };
}
