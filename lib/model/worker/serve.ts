import { expose, transfer } from 'comlink';
import { Engine } from '../engine';
import type { Family } from '../families/family';
import type { Progress } from '../job';
import { fetchKernel } from '../kernel/binary';
import { problemOf } from '../problem';
import { browserCache } from '../weights/cache';
import { byteFile, fileWeights } from '../weights/file';
import { Library } from '../weights/library';
import { totalBytes } from '../weights/pieces';
import { networkSources } from '../weights/sources';
import type { Reply, WorkerApi } from './protocol';

const PROGRESS_INTERVAL_MS = 80;
/** A request that is over sooner shows no progress, so that the page does not flicker as the reader types. */
const QUIET_START_MS = 300;

const cache = browserCache();
const jobs = new Map<number, AbortController>();
let family: Family;
let library: Library;
let openEngine: () => Promise<Engine>;
let report: (id: number, progress: Progress) => void;

/** Every array in a result is a fresh copy, so it can be moved to the page rather than copied again. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (value instanceof Float32Array) return [value.buffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    const result = await work();
    return transfer({ result, cacheFault: library.cacheFault }, buffersIn(result) as Transferable[]);
  } catch (error) {
    return { problem: problemOf(error), cacheFault: library.cacheFault };
  }
}

function throttledReport(id: number): (progress: Progress) => void {
  const quietUntil = performance.now() + QUIET_START_MS;
  let last = { at: 0, phase: '' };
  return (progress) => {
    // A download is announced at once: it may stall before there is more to say.
    if (progress.phase !== 'download' && performance.now() < quietUntil) return;
    if (progress.phase === last.phase && performance.now() - last.at < PROGRESS_INTERVAL_MS) return;
    last = { at: performance.now(), phase: progress.phase };
    report(id, progress);
  };
}

const api: WorkerApi = {
  start({ weightsUrl, hub, file }, onProgress) {
    report = onProgress;
    library = new Library(family.inventory, networkSources(family.inventory, weightsUrl, hub), cache);
    let engine: Promise<Engine> | undefined;
    const open = async (): Promise<Engine> =>
      new Engine(
        family,
        file
          ? await fileWeights(byteFile(file, file.name), family.inventory, library.save.bind(library))
          : library,
        fetchKernel,
      );
    openEngine = () => (engine ??= open());
  },
  setConsent: (consent) => void (library.consent = consent),
  ask(id, question, request) {
    const job = new AbortController();
    jobs.set(id, job);
    return reply(async () => {
      const engine = await openEngine();
      return engine.ask(question, request, { signal: job.signal, onProgress: throttledReport(id) });
    }).finally(() => jobs.delete(id));
  },
  examine: (file) =>
    reply(async () => (await fileWeights(byteFile(file, file.name), family.inventory)).model),
  drop: (id) => jobs.get(id)?.abort(),
  cancelDownloads: () => library.cancel(),
  retryCaching: () => library.saveUnsaved().then(() => library.cacheFault),
  async cachedBytes() {
    const names = new Set(await cache.names().catch(() => []));
    const { inventory } = family;
    return totalBytes(
      [...inventory.starter(), ...inventory.whole('exact'), ...inventory.whole('light')].filter(({ name }) =>
        names.delete(name),
      ),
    );
  },
  clearCache: () => cache.clear(),
  ping() {},
};

/** Makes this worker answer for one model. */
export function serve(served: Family): void {
  family = served;
  expose(api);
}
