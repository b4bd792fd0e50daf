import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, type Response, fetch } from 'undici';
import { DEFAULT_HUB, hubFileUrl } from '@/lib/model/weights/hub';
import type { Published } from '@/lib/model/weights/inventory';
import { formatBytes } from '@/lib/numbers/bytes';
import { hasChecksum, sizeOf } from './disk';

interface RemoteFile {
  url: string;
  bytes: number;
  sha256: string;
}

const STALL_MS = 60_000;
const RETRY_MS = [500, 2000, 5000];

/** A fault that trying again at once will not mend. */
class Refusal extends Error {}

/** Rewrites one line on a terminal; elsewhere prints a line for each tenth. */
function progressPrinter(total: number): (done: number) => void {
  const { isTTY } = process.stdout;
  let lastStep = -1;
  return (done) => {
    const step = Math.floor((done / total) * (isTTY ? 200 : 10));
    if (step === lastStep) return;
    lastStep = step;
    const line = `${formatBytes(done)} of ${formatBytes(total)} (${Math.floor((100 * done) / total)}%)`;
    process.stdout.write(isTTY ? `\r${line.padEnd(32)}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}

function checkResponse({ ok, status, headers }: Response): void {
  if (status === 429) throw new Refusal('it has had too many requests from this network (429)');
  if (status === 416 || status >= 500) throw new Error(`it answered ${status}`);
  if (!ok) throw new Refusal(`it answered ${status}`);
  if (headers.get('content-type')?.includes('html'))
    throw new Refusal('it sent a web page instead of weights');
}

/** Adds to the partial file until it is whole or the connection fails. */
async function continueDownload({ url, bytes }: RemoteFile, partial: string): Promise<void> {
  let done = (await sizeOf(partial)) ?? 0;
  if (done >= bytes) return;
  const connection = new AbortController();
  // Node's own fetch ignores HTTPS_PROXY.
  const dispatcher = new EnvHttpProxyAgent();
  const stallTimer = setTimeout(() => connection.abort(new Error('the connection stalled')), STALL_MS);
  try {
    const headers = done > 0 ? { Range: `bytes=${done}-` } : undefined;
    const response = await fetch(url, { headers, dispatcher, signal: connection.signal });
    checkResponse(response);
    // A host that ignores Range starts again from the first byte.
    if (response.status !== 206) done = 0;
    if (done > 0) console.log(`Resuming from ${formatBytes(done)}.`);
    const print = progressPrinter(bytes);
    const file = await open(partial, done > 0 ? 'a' : 'w');
    try {
      for await (const chunk of response.body ?? []) {
        await file.appendFile(chunk);
        stallTimer.refresh();
        if ((done += chunk.length) > bytes) return;
        print(done);
      }
    } finally {
      await file.close();
    }
    if (done < bytes) throw new Error('the file ended early');
  } finally {
    clearTimeout(stallTimer);
    connection.abort();
    await dispatcher.destroy();
  }
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause instanceof Error && causeOf(error.cause)) || error.message;
}

/** Downloads a file, carrying on from an earlier attempt. It appears at `path` only once its checksum is right. */
export async function downloadFile(remote: RemoteFile, path: string, retryMs = RETRY_MS): Promise<void> {
  const partial = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true });
  console.log(`Downloading ${remote.url}`);
  for (let attempt = 0; ; attempt++) {
    try {
      await continueDownload(remote, partial);
      break;
    } catch (error) {
      if (error instanceof Refusal || attempt === retryMs.length) {
        throw new Error(
          `Could not download ${remote.url}: ${causeOf(error)}.\n` +
            'Run the command again to carry on, set HF_ENDPOINT to a mirror, or give a copy on disk with --from FILE.',
        );
      }
      await sleep(retryMs[attempt]);
    }
  }
  if (!(await hasChecksum(partial, remote.sha256))) {
    await rm(partial);
    throw new Error(
      'The download is damaged (its SHA-256 checksum is wrong) and was deleted. Run the command again.',
    );
  }
  await rename(partial, path);
}

/** Fetches a model's file from the hub, or from HF_ENDPOINT, unless it is there already. */
export async function ensureDownloaded(published: Published, path: string, file?: string): Promise<string> {
  if ((await sizeOf(path)) === undefined) {
    await downloadFile(
      { ...published, url: hubFileUrl(process.env.HF_ENDPOINT || DEFAULT_HUB, published.name, file) },
      path,
    );
  }
  return path;
}
