import { counted } from '@/lib/site/words';
import { ModelError, weightsError } from '../problem';
import type { Transfer } from './source';

export interface Patience {
  /** How long a connection may stay silent. */
  stallMs: number;
  /** The wait before each further attempt at a fault that may pass. */
  retryMs: readonly number[];
}

export const PATIENCE: Patience = { stallMs: 15_000, retryMs: [300, 1200] };

export interface Host {
  /** As it stands in a message. */
  name: string;
  /** When it may be asked again after a 429, as `Date.now()` counts. */
  busyUntil?: number;
}

interface Download extends Transfer {
  url: string;
  host: Host;
  length: number;
  /** Where the range starts. Without it the whole file is asked for. */
  start?: number;
  patience: Patience;
}

/** A fault that another attempt may not meet. */
class PassingFault extends ModelError {
  constructor(message: string) {
    super({ kind: 'weights', message });
  }
}

export function unreachable(host: string): ModelError {
  return new PassingFault(`Could not reach ${host}. You may be offline, or the network may block it.`);
}

/** A host that does not say how long to wait, or does not let a page read it. */
const USUAL_WAIT_SECONDS = 60;

/** From Retry-After, as seconds or a date, or else from the hub's RateLimit header. */
function secondsToWait(headers: Headers): number {
  const after = headers.get('retry-after') ?? /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] ?? '';
  const seconds = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? USUAL_WAIT_SECONDS : seconds;
}

function tooBusy({ name, busyUntil = 0 }: Host): ModelError {
  const seconds = Math.max(1, Math.ceil((busyUntil - Date.now()) / 1000));
  const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
  return weightsError(
    `Too many requests have reached ${name} from this network (429). Try again in ${wait}.`,
  );
}

function checkResponse({ status, headers }: Response, download: Download): void {
  const {
    start,
    host: { name: host },
  } = download;
  if (status === 404) throw weightsError(`The weights were not found on ${host} (404).`);
  if (status === 429) {
    download.host.busyUntil = Date.now() + 1000 * secondsToWait(headers);
    throw tooBusy(download.host);
  }
  if (status === 416)
    throw new PassingFault(`A byte range was refused by ${host} (416). Its file may be cut short.`);
  if (status >= 500) throw new PassingFault(`There is a server error on ${host} (${status}).`);
  if (status >= 300) throw weightsError(`The request was refused by ${host} (${status}).`);
  if (headers.get('content-type')?.includes('html')) {
    throw weightsError(
      `A web page came from ${host} instead of weights. The network may want you to sign in.`,
    );
  }
  if (start !== undefined && status !== 206) {
    throw weightsError(
      `Range requests are ignored by ${host}: it began to send the whole model, and was stopped.`,
    );
  }
}

async function readBody(response: Response, download: Download, onChunk: () => void): Promise<Uint8Array> {
  const {
    host: { name: host },
    length,
    onBytes,
  } = download;
  const bytes = new Uint8Array(length);
  const reader = response.body?.getReader();
  let received = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => {
      throw new PassingFault(`The connection to ${host} dropped during the download.`);
    });
    if (!value) break;
    if (received + value.length > length)
      throw weightsError(`More bytes came from ${host} than were asked for.`);
    bytes.set(value, received);
    received += value.length;
    onBytes?.(received);
    onChunk();
  }
  if (received < length) throw new PassingFault(`The weights from ${host} were cut short.`);
  return bytes;
}

async function attempt(download: Download): Promise<Uint8Array> {
  const { url, host, start, length, signal, patience } = download;
  signal?.throwIfAborted();
  if (Date.now() < (host.busyUntil ?? 0)) throw tooBusy(host);
  const connection = new AbortController();
  const cancel = (): void => connection.abort(signal?.reason);
  signal?.addEventListener('abort', cancel);
  let stallTimer: ReturnType<typeof setTimeout> | undefined;
  const restartStallTimer = (): void => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(
      () => connection.abort(weightsError(`The download from ${host.name} stalled: nothing more arrived.`)),
      patience.stallMs,
    );
  };
  try {
    restartStallTimer();
    const response = await fetch(url, {
      // One plain range and no other header, so that the browser needs no preflight.
      headers: start === undefined ? {} : { Range: `bytes=${start}-${start + length - 1}` },
      // Only checked bytes are kept, by us. This also stops a redirect signed for one range being reused.
      cache: 'no-store',
      // The hub refuses some referrers, and has no need to know the site.
      referrerPolicy: 'no-referrer',
      signal: connection.signal,
    }).catch(() => Promise.reject(unreachable(host.name)));
    checkResponse(response, download);
    return await readBody(response, download, restartStallTimer);
  } catch (error) {
    const cause: unknown = connection.signal.aborted ? connection.signal.reason : error;
    connection.abort();
    throw cause;
  } finally {
    clearTimeout(stallTimer);
    signal?.removeEventListener('abort', cancel);
  }
}

/** Exactly the bytes asked for, or an error that names the cause. */
export async function fetchBytes(download: Download): Promise<Uint8Array> {
  for (const wait of download.patience.retryMs) {
    try {
      return await attempt(download);
    } catch (error) {
      if (!(error instanceof PassingFault)) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return attempt(download);
}
