// The page's side of the model's worker. All figures on a page share one, which starts at the first question.
import { siteUrl } from '@/lib/site/paths';
import { createStore } from '@/lib/site/store';
import type { Job } from '../job';
import { countCharacters, lengthFault } from '../limits';
import { MODEL_IDS, type ModelId } from '../models';
import { ModelError, inputError } from '../problem';
import type { Download, ModelInfo, Question, RequestOf, ResultOf, RoundedRows } from '../types';
import type { Consent } from '../weights/library';
import { Connection } from './connection';
import { readHubSetting, writeHubSetting } from './hubSetting';
import type { Reply } from './protocol';

interface Session {
  model: ModelId;
  /** The reader's own file, which then stands in for every other source. */
  chosen?: { file: File; model: ModelInfo };
  /** Goes up when the weights change: every answer is then out of date. */
  generation: number;
  /** Goes up when a request that failed, or waited for consent, is worth sending again. */
  attempt: number;
  cacheFault?: string;
}

export const session = createStore<Session>({ model: MODEL_IDS[0], generation: 0, attempt: 0 });

const NO_CONSENT: Consent = { hub: false, pieces: [] };
const jobs = new Map<number, Job>();
let consent = NO_CONSENT;
let connection: Connection | undefined;
let lastId = 0;

function update(change: Partial<Session>): void {
  session.set({ ...session.get(), ...change });
}

function connect(): Connection {
  if (!connection || connection.isClosed) {
    const setup = {
      weightsUrl: siteUrl('/weights/'),
      hub: readHubSetting(),
      file: session.get().chosen?.file,
    };
    connection = new Connection(session.get().model, setup, (id, progress) =>
      jobs.get(id)?.onProgress?.(progress),
    );
    setConsent(consent);
  }
  return connection;
}

function restart(change: Partial<Session>): void {
  connection?.close('The weights were changed.');
  const { generation, attempt } = session.get();
  update({ ...change, cacheFault: undefined, generation: generation + 1, attempt: attempt + 1 });
}

function unwrap<T>(reply: Reply<T>): T {
  if (reply.cacheFault !== session.get().cacheFault) update({ cacheFault: reply.cacheFault });
  if ('result' in reply) return reply.result;
  throw new ModelError(reply.problem);
}

/** Rejects with a ModelError, or with the signal's reason: an answer never arrives after its job is dropped. */
export async function ask<Q extends Question>(
  question: Q,
  request: RequestOf<Q>,
  job: Job = {},
): Promise<ResultOf<Q>> {
  const tooLong = 'texts' in request && lengthFault(countCharacters(request.texts ?? []));
  if (tooLong) throw inputError(tooLong);
  const id = ++lastId;
  const worker = connect();
  jobs.set(id, job);
  job.signal?.addEventListener('abort', () => {
    if (jobs.delete(id)) worker.tell((api) => api.drop(id));
  });
  const reply = await worker.call((api) => api.ask(id, question, request)).finally(() => jobs.delete(id));
  job.signal?.throwIfAborted();
  // A backend that has failed to load, or run out of memory, does not recover.
  if ('problem' in reply && ['engine', 'script'].includes(reply.problem.kind))
    worker.close(reply.problem.message);
  return unwrap(reply as Reply<ResultOf<Q>>);
}

export function retry(): void {
  update({ attempt: session.get().attempt + 1 });
}

/** Sent only when it changes: it can name thousands of pieces, and a worker is slow to collect its messages. */
function setConsent(next: Consent): void {
  consent = next;
  connection?.tell((api) => api.setConsent(next));
}

function agreeTo({ hub, pieces }: Download): void {
  setConsent({ hub: consent.hub || Boolean(hub), pieces: [...consent.pieces, ...pieces] });
}

/** Allows a download that was offered. It holds until the page is closed. */
export function allow(download: Download): void {
  agreeTo(download);
  retry();
}

/** A request of its own, so that if it fails the rounded results still stand. */
export async function loadExactRows({ tokens, download }: RoundedRows): Promise<void> {
  agreeTo(download);
  await ask('exactRows', { tokens });
  update({ generation: session.get().generation + 1 });
}

export function cancelDownloads(): void {
  setConsent({ ...consent, pieces: [] });
  connection?.tell((api) => api.cancelDownloads());
}

/** One model is in memory at a time. A picked file was of the other. */
export function chooseModel(model: ModelId): void {
  if (model !== session.get().model) restart({ model, chosen: undefined });
}

/** A file that is refused changes nothing. */
export async function chooseFile(file: File): Promise<void> {
  restart({ chosen: { file, model: unwrap(await connect().call((api) => api.examine(file))) } });
}

export function forgetFile(): void {
  restart({ chosen: undefined });
}

/** Consent given for one host does not pass to another. */
export function changeHub(address: string): void {
  writeHubSetting(address);
  setConsent(NO_CONSENT);
  restart({});
}

export async function retryCaching(): Promise<void> {
  update({ cacheFault: await connect().call((api) => api.retryCaching()) });
}

export function cachedBytes(): Promise<number> {
  return connect().call((api) => api.cachedBytes());
}

export function clearCache(): Promise<void> {
  return connect().call((api) => api.clearCache());
}
