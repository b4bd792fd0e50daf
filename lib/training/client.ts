import { workerJob } from '@/lib/site/workerJob';
import type { QueryKeyMaps } from './lookupTask';
import type { train } from './train';

/** Trains from every seed in one worker, which ends with the work or when `signal` aborts. */
export async function trainInWorker(
  seeds: readonly number[],
  signal: AbortSignal,
): Promise<QueryKeyMaps[][]> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return workerJob<typeof train, QueryKeyMaps[][]>(worker, { signal, name: 'TensorFlow.js' }, (trainFrom) =>
    Promise.all(seeds.map((seed) => trainFrom(seed))),
  );
}
