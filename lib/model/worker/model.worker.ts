// The worker that answers every question. It loads the engine only once a question needs more than a recording.
import { expose, transfer } from 'comlink';
import { imported, missingScript } from '@/lib/site/missingScript';
import { siteUrl } from '@/lib/site/paths';
import { releaseHeaps } from '@/lib/site/release';
import type { JobProgress } from '../job';
import { problemOf } from '../problem';
import { withDerived } from '../questions/ask';
import edition from '../recorded/files/edition.json';
import { NotRecorded, replayer } from '../recorded/replay';
import type { Consent } from '../weights/library';
import type { LiveModel } from './liveModel';
import type { Reply, Setup, WorkerApi } from './protocol';

const PROGRESS_INTERVAL_MS = 80;
/** A request that is over sooner shows no progress, so that the page does not flicker as the reader types. */
const QUIET_START_MS = 300;
const RECORDING_PATIENCE_MS = 30_000;
/** Code is compiled again after a release, so the next answer is a little slower. */
const RELEASE_INTERVAL_MS = 8000;
/** A request that was waiting in the page's queue has arrived by then. */
const NEXT_REQUEST_MS = 20;

const jobs = new Map<number, AbortController>();
let setup: Setup;
let consent: Consent;
let report: (id: number, progress: JobProgress) => void;
let opening: Promise<LiveModel> | undefined;
let live: LiveModel | undefined;
let lastRelease = 0;

async function openModel(): Promise<LiveModel> {
  opening ??= imported(
    'The script that runs the model',
    import('./liveModel').then(({ openLiveModel }) => openLiveModel(setup)),
  );
  live = await opening;
  live.library.consent = consent;
  return live;
}

const askRecording = withDerived(
  replayer(async (name) => {
    const signal = AbortSignal.timeout(RECORDING_PATIENCE_MS);
    // This also fails for a login portal, which answers every address with a page of its own.
    return fetch(siteUrl(`/recorded/${edition}/${name}.json`), { signal })
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .catch(async () => Promise.reject(await missingScript('The recorded example')));
  }),
);

/** Every array in a result is a fresh copy, so it can be moved to the page rather than copied again. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (value instanceof Float32Array) return [value.buffer];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

async function reply<T>(work: () => Promise<T>): Promise<Reply<T | undefined>> {
  const settled = await work().then(
    (result) => ({ result }),
    (error: unknown) =>
      error instanceof NotRecorded ? { result: undefined } : { problem: problemOf(error) },
  );
  return transfer({ ...settled, cacheFault: live?.library.cacheFault }, [
    ...new Set(buffersIn(settled)),
  ] as Transferable[]);
}

function throttledReport(id: number): (progress: JobProgress) => void {
  const quietUntil = performance.now() + QUIET_START_MS;
  let last = { at: 0, phase: '' };
  return (progress) => {
    // A download is announced at once: it may stall before there is more to say. So is a first partial answer.
    if (progress.phase !== 'download' && !progress.partial && performance.now() < quietUntil) return;
    if (progress.phase === last.phase && performance.now() - last.at < PROGRESS_INTERVAL_MS) return;
    last = { at: performance.now(), phase: progress.phase };
    report(id, progress);
  };
}

/** Only between requests, so that no answer waits for it. */
function releaseIfIdle(): void {
  if (!live || jobs.size > 0 || performance.now() - lastRelease < RELEASE_INTERVAL_MS) return;
  releaseHeaps();
  lastRelease = performance.now();
}

const api: WorkerApi = {
  start(given, onProgress) {
    [setup, report] = [given, onProgress];
  },
  setConsent(given) {
    consent = given;
    if (live) live.library.consent = given;
  },
  ask(id, [question, request], source) {
    const controller = new AbortController();
    jobs.set(id, controller);
    const job = { signal: controller.signal, onProgress: throttledReport(id) };
    return reply(async () => {
      const ask = source === 'recording' ? askRecording : withDerived(await (await openModel()).asking(job));
      return ask(question, request);
    }).finally(() => {
      jobs.delete(id);
      setTimeout(releaseIfIdle, NEXT_REQUEST_MS);
    });
  },
  examine: (file) => reply(async () => (await openModel()).examine(file)),
  drop: (id) => jobs.get(id)?.abort(),
  cancelDownloads: () => live?.library.cancel(),
  retryCaching: async () => live?.library.saveUnsaved().then(() => live?.library.cacheFault),
  cachedBytes: async () => (await openModel()).cachedBytes(),
  clearCache: async () => (await openModel()).clearCache(),
  ping() {},
};

expose(api);
