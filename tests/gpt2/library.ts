import serveStatic from 'serve-static';
import { GPT2_MODEL } from '@/lib/model/weights/gpt2/model';
import { Library } from '@/lib/model/weights/library';
import { networkSources } from '@/lib/model/weights/sources';
import { openInNode } from '@/scripts/weights/open-in-node';
import { STARTER_DIRECTORY, TOKENS_DIRECTORY } from '@/scripts/weights/starter-model';
import { listen } from './mockHub';

/** A site's weights folder: the starter set, and the whole model if a directory of it is given. */
export async function startSite(fullDirectory = undefined) {
  const folders = {
    starter: serveStatic(STARTER_DIRECTORY),
    tokens: serveStatic(TOKENS_DIRECTORY),
    full: fullDirectory && serveStatic(fullDirectory),
  };
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url);
    const [, folder, file] = request.url.split('/');
    request.url = `/${file}`;
    if (folders[folder]) folders[folder](request, response, () => response.writeHead(404).end());
    else
      response
        .writeHead(200, { 'Content-Type': 'text/html' })
        .end('<h1>Every unknown address gets this page</h1>');
  });
  return { ...server, requests };
}

export function memoryCache() {
  const pieces = new Map();
  return {
    pieces,
    names: async () => [...pieces.keys()],
    get: async (name) => structuredClone(pieces.get(name)),
    set: async (name, piece) => void pieces.set(name, structuredClone(piece)),
  };
}

/** What the worker puts together, with less patience. */
export function visit(site, hub, cache = memoryCache(), stallMs = 60_000, model = GPT2_MODEL) {
  const { inventory } = model;
  const library = new Library(
    inventory,
    networkSources(inventory, `${site.url}/`, hub.url, { stallMs, retryMs: [1, 1] }),
    cache,
  );
  return { library, cache, ask: openInNode(model, library).ask };
}

/** Takes one of the offers that a request is met with, and sends it again. */
export async function accepting({ ask, library }, request) {
  const { offers } = await problemFrom(ask('run', request));
  const offer = offers.find(({ precision }) => precision === (request.precision ?? 'exact'));
  library.consent = { hub: Boolean(offer.hub), pieces: offer.pieces };
  return { offer, result: await ask('run', request) };
}

export async function problemFrom(promise) {
  return promise.then(
    () => Promise.reject(new Error('It should have failed.')),
    (error) => error.problem ?? Promise.reject(error),
  );
}
