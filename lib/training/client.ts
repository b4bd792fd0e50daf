import { wrap } from 'comlink';
import type { Maps } from './lookupTask';
import type { train } from './train';

/** Trains from each seed in a worker of its own, which ends with the work or when `signal` aborts. */
export async function trainInWorker(seeds: readonly number[], signal: AbortSignal): Promise<Maps[][]> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const interrupted = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () =>
      reject(new Error('TensorFlow.js could not be loaded. Check the connection.')),
    );
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  const trainFrom = wrap<typeof train>(worker);
  try {
    return await Promise.race([Promise.all(seeds.map((seed) => trainFrom(seed))), interrupted]);
  } finally {
    worker.terminate();
  }
}
