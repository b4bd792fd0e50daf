import { wrap } from 'comlink';
import { askModel } from '@/lib/model/worker/client';
import { missingScript } from '@/lib/site/missingScript';
import type { LadderStep, RealStep } from '../kinds/code';
import { type Report, checkProjection } from './checklist';
import type { ExecuteApi } from './execute.worker';
import { checkStep } from './laterSteps';
import { secondsAllowed } from './limits';
import { type RealRun, runOnGpt2 } from './realRun';
import { type CodeTask, type Execution, RESULT_NAMES, type RunAll, loadTask } from './task';

/** The guard in the worker gets the first chance, because it can name the line. */
const GRACE_SECONDS = 1;

let task: CodeTask | undefined;

/** Each run has a worker of its own, so nothing that the code does outlasts it. */
export const executeInWorker: RunAll = async (code, givens, names) => {
  const worker = new Worker(new URL('./execute.worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<ExecuteApi>(worker);
  const seconds = secondsAllowed(code);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopped = (error: string): Execution[] => [{ results: {}, printed: [], error }];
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
      api.executeAll(code, givens, names),
      failed.then(({ message }) => stopped(message)),
      new Promise<Execution[]>((resolve) => {
        const message = `It was still running after ${seconds} seconds. Is there a loop that never ends?`;
        timer = setTimeout(() => resolve(stopped(message)), 1000 * (seconds + GRACE_SECONDS));
      }),
    ]);
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
};

/** The projection fetches layer 0 the first time. `onLoaded` is called once the code is about to run. */
export async function checkInWorker(step: LadderStep, code: string, onLoaded: () => void): Promise<Report> {
  if (step !== 'projection') {
    onLoaded();
    return checkStep(step, code, executeInWorker);
  }
  task ??= await loadTask(askModel);
  onLoaded();
  return checkProjection(task, async (given) => (await executeInWorker(code, [given], RESULT_NAMES))[0]);
}

export function runInWorker(codes: Record<RealStep, string>, text: string): Promise<RealRun> {
  return runOnGpt2(codes, text, askModel, executeInWorker);
}
