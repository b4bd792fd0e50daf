import { wrap } from 'comlink';
import { askModel } from '@/lib/model/worker/client';
import { missingScript } from '@/lib/site/missingScript';
import { type Report, checkProjection } from './checklist';
import type { ExecuteApi } from './execute.worker';
import { secondsAllowed } from './limits';
import { type CodeTask, type Execution, type Given, loadTask } from './task';

/** The guard in the worker gets the first chance, because it can name the line. */
const GRACE_SECONDS = 1;

let task: CodeTask | undefined;

/** Each run has a worker of its own, so nothing that the code does outlasts it. */
async function executeInWorker(code: string, given: Given): Promise<Execution> {
  const worker = new Worker(new URL('./execute.worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<ExecuteApi>(worker);
  const seconds = secondsAllowed(code);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopped = (error: string): Execution => ({ results: {}, printed: [], error });
  const failed = new Promise<ErrorEvent>((resolve) =>
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      resolve(event);
    }),
  );
  try {
    if (await Promise.race([api.ready(), failed])) {
      throw await missingScript('TensorFlow.js');
    }
    return await Promise.race([
      api.execute(code, given),
      failed.then(({ message }) => stopped(message)),
      new Promise<Execution>((resolve) => {
        const message = `It was still running after ${seconds} seconds. Is there a loop that never ends?`;
        timer = setTimeout(() => resolve(stopped(message)), 1000 * (seconds + GRACE_SECONDS));
      }),
    ]);
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}

/** Fetches layer 0 the first time, and calls `onLoaded` once the code is about to run. */
export async function checkInWorker(code: string, onLoaded: () => void): Promise<Report> {
  task ??= await loadTask(askModel);
  onLoaded();
  return checkProjection(task, (given) => executeInWorker(code, given));
}
