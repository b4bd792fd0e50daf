import type { Remote } from 'comlink';
import { imported } from '@/lib/site/missingScript';
import { workerJob } from '@/lib/site/workerJob';
import type { Job } from '../job';
import type { Ask } from '../types';
import { ask as askLive } from '../worker/client';
import type { Decompose } from './decompose';
import type { Tools } from './measure';

/** The plane of this many tokens takes less time than a worker takes to start. */
const QUICKER_THAN_A_WORKER = 32;

function inWorker<T>({ signal }: Job, job: (api: Remote<Decompose>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./decompose.worker.ts', import.meta.url), { type: 'module' });
  return workerJob(worker, { signal, name: 'The worker that finds singular values' }, job);
}

/** What a measurement needs, in a page: nothing heavy runs on the main thread. */
export function pageTools(job: Job, ask: Ask = askLive): Tools {
  return {
    ask: (question, request) => ask(question, request, job),
    decompose: {
      plane: (queries, keys) =>
        queries.rows <= QUICKER_THAN_A_WORKER
          ? imported('The script that finds singular values', import('./decompose')).then(({ decompose }) =>
              decompose.plane(queries, keys),
            )
          : inWorker(job, (api) => api.plane(queries, keys)),
      spectrum: (wq, wk) => inWorker(job, (api) => api.spectrum(wq, wk)),
    },
  };
}
