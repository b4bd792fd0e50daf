// The page's side of the model's worker. All figures on a page share one, which starts at the first question.
import { siteUrl } from '@/lib/site/paths';
import { createStore } from '@/lib/site/store';
import { MODEL_IDS, type ModelId } from '../config';
import type { Job } from '../job';
import { countCharacters, lengthFault } from '../limits';
import { ModelError, inputError } from '../problem';
import type { Download, DownloadOffer, ModelInfo, Precision, RoundedRows } from '../provenance';
import type { ModelQuestion, RequestOf, ResultOf } from '../questions/ask';
import type { Asked } from '../recorded/catalogue';
import { RECORDED_MODEL, isRecordedText } from '../recorded/subjects';
import type { Consent } from '../weights/library';
import { Connection } from './connection';
import { forgetDeath, hasExactModelDied, noteExactProgress, noteWorkerEnd } from './crashGuard';
import { readHubSetting, writeHubSetting } from './hubSetting';
import type { AnswerSource, Reply } from './protocol';
import { RequestQueue } from './queue';

interface ModelSession {
  model: ModelId;
  /** The reader's own file, which then stands in for every other source. */
  chosen?: { file: File; model: ModelInfo };
  /** Goes up when the weights change: every answer is then out of date. */
  generation: number;
  /** Goes up when a request that failed, or waited for consent, is worth sending again. */
  attempt: number;
  cacheFault?: string;
  /** The exact model has been too much for this device, so the reader is asked before it is loaded again. */
  isShortOfMemory?: boolean;
}

export const modelSession = createStore<ModelSession>({ model: MODEL_IDS[0], generation: 0, attempt: 0 });

const NO_CONSENT: Consent = { hub: false, pieces: [] };
const jobs = new Map<number, Job>();
const queue = new RequestQueue();
let consent = NO_CONSENT;
let connection: Connection | undefined;
let lastId = 0;

function update(change: Partial<ModelSession>): void {
  modelSession.set({ ...modelSession.get(), ...change });
}

function disconnect(): void {
  noteWorkerEnd({ hasDied: connection?.isClosed ?? false });
  connection?.close('The weights were changed.');
  connection = undefined;
}

/** One model is in memory at a time, so the other precision takes a new worker. */
function connect(precision?: Precision): Connection {
  if (connection?.isClosed || (precision && (connection?.precision ?? precision) !== precision)) disconnect();
  if (!connection) {
    const { model, chosen } = modelSession.get();
    const setup = { model, weightsUrl: siteUrl('/weights/'), hub: readHubSetting(), file: chosen?.file };
    connection = new Connection(setup, (id, progress) => jobs.get(id)?.onProgress?.(progress));
    setConsent(consent);
  }
  connection.precision ??= precision;
  return connection;
}

function restart(change: Partial<ModelSession>): void {
  disconnect();
  const { generation, attempt } = modelSession.get();
  update({ ...change, cacheFault: undefined, generation: generation + 1, attempt: attempt + 1 });
}

function unwrap<T>(reply: Reply<T>): T {
  if (reply.cacheFault !== modelSession.get().cacheFault) update({ cacheFault: reply.cacheFault });
  if ('result' in reply) return reply.result;
  throw new ModelError(reply.problem);
}

async function send(asked: Asked, source: AnswerSource, job: Job): Promise<unknown> {
  const id = ++lastId;
  const worker = connect(source === 'model' ? (asked[1].precision ?? 'exact') : undefined);
  jobs.set(id, {
    onProgress(progress) {
      if (worker.precision === 'exact') noteExactProgress(progress);
      if (!job.signal?.aborted) job.onProgress?.(progress);
    },
  });
  job.signal?.addEventListener('abort', () => jobs.has(id) && worker.tell((api) => api.drop(id)));
  try {
    const reply = await worker.call((api) => api.ask(id, asked, source));
    // A backend that has failed to load, or run out of memory, does not recover.
    const isBroken =
      !job.signal?.aborted && 'problem' in reply && ['engine', 'script'].includes(reply.problem.kind);
    if (isBroken) worker.close(reply.problem.message);
    return unwrap(reply);
  } catch (error) {
    // A recording needs no particular worker, so it is asked of the one that has taken this one's place.
    if (source === 'recording' && worker !== connection && !job.signal?.aborted)
      return send(asked, source, job);
    throw error;
  } finally {
    jobs.delete(id);
  }
}

function inTurn(asked: Asked, source: AnswerSource, job: Job): Promise<unknown> {
  const tooLong = lengthFault(countCharacters(asked[1].texts));
  if (tooLong) return Promise.reject(inputError(tooLong));
  return queue.inTurn(asked, source, job, (inQueue) => send(asked, source, inQueue));
}

/** Rejects with a ModelError, or with the signal's reason: an answer never arrives after its job is dropped. */
export function askModel<Q extends ModelQuestion>(
  question: Q,
  request: RequestOf<Q>,
  job: Job = {},
): Promise<ResultOf<Q>> {
  return inTurn([question, request] as Asked, 'model', job) as Promise<ResultOf<Q>>;
}

/** Gives nothing for what is not recorded. A recording says nothing of another model, or of the reader's file. */
export async function askRecording<Q extends ModelQuestion>(
  question: Q,
  request: RequestOf<Q>,
  job: Job = {},
): Promise<ResultOf<Q> | undefined> {
  const { chosen, model } = modelSession.get();
  if (chosen || model !== RECORDED_MODEL || !request.texts.filter(Boolean).every(isRecordedText))
    return undefined;
  return inTurn([question, request] as Asked, 'recording', job) as Promise<ResultOf<Q> | undefined>;
}

export function retry(): void {
  update({ attempt: modelSession.get().attempt + 1 });
}

/** Sent only when it changes: it can name thousands of pieces, and a worker is slow to collect its messages. */
function setConsent(next: Consent): void {
  consent = { ...next, isShortOfMemory: hasExactModelDied() };
  connection?.tell((api) => api.setConsent(consent));
  if (consent.isShortOfMemory !== Boolean(modelSession.get().isShortOfMemory))
    update({ isShortOfMemory: consent.isShortOfMemory });
}

function agreeTo({ hub, pieces }: Download): void {
  setConsent({ hub: consent.hub || Boolean(hub), pieces: [...consent.pieces, ...pieces] });
}

/** Allows a download that was offered. It holds until the page is closed. */
export function allow(offer: DownloadOffer): void {
  if (offer.precision === 'exact') forgetDeath();
  agreeTo(offer);
  retry();
}

/** A request of its own, so that if it fails the rounded results still stand. */
export async function loadExactRows({ tokens, download }: RoundedRows): Promise<void> {
  agreeTo(download);
  await askModel('exactRows', { texts: [], tokens });
  update({ generation: modelSession.get().generation + 1 });
}

export function cancelDownloads(): void {
  setConsent({ ...consent, pieces: [] });
  connection?.tell((api) => api.cancelDownloads());
}

/** One model is in memory at a time. A picked file was of the other. */
export function chooseModel(model: ModelId): void {
  if (model !== modelSession.get().model) restart({ model, chosen: undefined });
}

/** A file that is refused changes nothing. */
export async function chooseFile(file: File): Promise<void> {
  const model = unwrap(await connect().call((api) => api.examine(file))) as ModelInfo;
  restart({ chosen: { file, model } });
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
