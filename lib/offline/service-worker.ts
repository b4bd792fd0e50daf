// Bundled into sw.js after the site is exported. Weights are not its business: they have a cache of their own.
import { type PrecacheEntry, Serwist } from 'serwist';

/** Filled in by the build. */
declare const OFFLINE_FILES: {
  /** Fetched on the first visit: the pages, and all that they need. */
  ahead: PrecacheEntry[];
  /** Kept only once the reader has used them: the engine of GPT-2, and the lab's recordings. */
  onUse: string[];
};

interface WorkerEvent extends Event {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

const NETWORK_PATIENCE_MS = 3000;
const ROOT = new URL('./', location.href).pathname;
const USED_CACHE = `qkv-atlas-used:${ROOT}`;
const onUse = new Set(OFFLINE_FILES.onUse);

/**
 * The same response, in a form that costs little memory to save. This worker shares a process with the open page.
 * A blob is cloned without a copy of its bytes. And with the headers set afterwards, Chromium does not compile every
 * script of the site in full as it goes into the cache.
 */
async function cheapToSave({ response }: { response: Response }): Promise<Response> {
  if (response.status !== 200) return response;
  const copy = new Response((await response.blob()).slice());
  response.headers.forEach((value, name) => copy.headers.set(name, value));
  return copy;
}

const precache = new Serwist({
  precacheEntries: OFFLINE_FILES.ahead,
  precacheOptions: {
    cacheName: `qkv-atlas-pages:${ROOT}`,
    concurrency: 3,
    plugins: [{ fetchDidSucceed: cheapToSave }],
  },
  skipWaiting: true,
  clientsClaim: true,
});

/** Pages come from the network while there is one, so a new deployment shows at once. */
async function page(request: Request, path: string): Promise<Response> {
  const saved = await precache.matchPrecache(path.replace(/\/?(index\.html)?$/, '/'));
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!saved) return fresh;
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, saved));
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? saved : response),
      () => saved,
    ),
    patience,
  ]);
}

async function keep(path: string, response: Response): Promise<void> {
  // A login portal answers every address with a page of its own.
  if (response.status !== 200 || response.headers.get('Content-Type')?.includes('html')) return;
  await (await caches.open(USED_CACHE)).put(path, response);
}

async function usedFile(event: WorkerEvent, path: string): Promise<Response> {
  const saved = await caches.match(path, { cacheName: USED_CACHE, ignoreVary: true });
  const response = saved ?? (await fetch(event.request));
  if (!saved) event.waitUntil(keep(path, response.clone()).catch(() => undefined));
  // A new Response has no address of its own. A worker takes its settings from the one that it was asked for by.
  return new Response(response.body, response);
}

/** Drops the last deployment's files, and adopts any that were loaded before this worker began to see requests. */
async function tidyUsedFiles(): Promise<void> {
  const cache = await caches.open(USED_CACHE);
  for (const request of await cache.keys()) {
    if (!onUse.has(new URL(request.url).pathname)) await cache.delete(request);
  }
  await Promise.allSettled(
    [...onUse].map(async (path) =>
      keep(path, await fetch(path, { cache: 'only-if-cached', mode: 'same-origin' })),
    ),
  );
}

function on(type: string, listener: (event: WorkerEvent) => unknown): void {
  addEventListener(type, (event) => listener(event as WorkerEvent));
}

on('activate', (event) => event.waitUntil(tidyUsedFiles()));

on('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || event.request.method !== 'GET') return;
  if (event.request.mode === 'navigate') event.respondWith(page(event.request, pathname));
  else if (onUse.has(pathname)) event.respondWith(usedFile(event, pathname));
  else return;
  event.stopImmediatePropagation();
});

precache.addEventListeners();
