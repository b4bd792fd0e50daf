import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { basePathOf } from '../cli/site-server';
import { chunksIn, filesOf, htmlOf, routesOf } from './site-files';

/** How the bundler starts a worker: its bootstrap script, then the list of its chunks. */
const WORKER_START = /"static\/chunks\/turbopack-worker-[^"]+",\[[^\]]*\]/g;
/** A flag that every copy of TensorFlow.js registers. */
const ENGINE_MARK = 'CHECK_COMPUTATION_FOR_ERRORS';

/** Course pages frame the first. Slides that were made from version 1's lesson plan link to the rest. */
const SAVED_EMBEDS = [
  'assignment',
  'three-maps',
  'model-in-the-plane',
  'turn-a-real-head',
  'circle-to-ellipse',
  'lost-direction',
  'compose-two-maps',
  'order-matters',
  'columns-or-rows',
  'whole-head',
  'replace-with-the-identity',
  'one-word-two-sentences',
  'why-three-matrices',
].map((id) => `/embed/${id}/`);

/** The scripts and styles that these pages can come to load, short of starting a worker. */
function chunksOfPages(site: string, routes: readonly string[]): string[] {
  const chunks = new Set(routes.flatMap((route) => chunksIn(htmlOf(site, route))));
  // A Set's loop also visits what is added during it.
  for (const chunk of chunks) {
    const source = readFileSync(join(site, chunk), 'utf8');
    if (source.includes(ENGINE_MARK))
      throw new Error(`${chunk} holds TensorFlow.js, which only a worker may load.`);
    chunksIn(source.replace(WORKER_START, '')).forEach((next) => chunks.add(next));
  }
  return [...chunks];
}

export async function writeServiceWorker(site: string): Promise<void> {
  const basePath = basePathOf(site);
  const files = filesOf(site);
  const routes = routesOf(site).filter(
    (route) => !route.startsWith('/embed/') || SAVED_EMBEDS.includes(route),
  );
  const hashed = new Set([
    ...chunksOfPages(site, routes),
    ...files.filter((file) => file.endsWith('.woff2')),
  ]);
  const revisionOf = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(join(site, file)))
      .digest('hex')
      .slice(0, 16);

  const offlineFiles = {
    ahead: [
      ...routes.map((route) => ({ url: basePath + route, revision: revisionOf(`${route}index.html`) })),
      ...['icon.svg', 'manifest.webmanifest'].map((file) => ({
        url: `${basePath}/${file}`,
        revision: revisionOf(file),
      })),
      ...[...hashed].map((file) => ({ url: `${basePath}/${file}`, revision: null })),
    ],
    onUse: files
      .filter((file) => /^(_next\/static\/(chunks\/|.*\.wasm$)|recorded\/)/.test(file) && !hashed.has(file))
      .map((file) => `${basePath}/${file}`),
  };

  await build({
    entryPoints: ['lib/offline/service-worker.ts'],
    outfile: join(site, 'sw.js'),
    bundle: true,
    minify: true,
    define: { OFFLINE_FILES: JSON.stringify(offlineFiles), 'process.env.NODE_ENV': '"production"' },
  });
}
