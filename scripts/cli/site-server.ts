import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

const FULL_WEIGHTS_PATH = '/weights/full';

/** The sub-path that a built site expects, without its last slash. */
export function basePathOf(siteDirectory: string): string {
  const manifest = join(siteDirectory, 'manifest.webmanifest');
  if (!existsSync(manifest))
    throw new Error(`There is no built site in ${siteDirectory}. Run "npm run build" first.`);
  const { scope } = JSON.parse(readFileSync(manifest, 'utf8')) as { scope: string };
  return scope.slice(0, -1);
}

/** Serves a built site as a good static host would. `weightsDirectory` holds the whole model, where the site does not. */
export function siteServer(siteDirectory: string, weightsDirectory?: string): RequestListener {
  const basePath = basePathOf(siteDirectory);
  const compress = compression({ mimes: /text|javascript|json|xml|wasm/ });
  // `dev` looks at the disk on each request, so weights added while the server runs are found.
  const folder = (directory: string): ReturnType<typeof sirv> =>
    sirv(directory, {
      dev: true,
      etag: true,
      setHeaders(response, path) {
        const isHashed = path.startsWith('/_next/static/');
        response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  const site = folder(siteDirectory);
  const weights = weightsDirectory === undefined ? undefined : folder(weightsDirectory);
  const notFoundPage = readFileSync(join(siteDirectory, '404.html'));

  return (request, response) => {
    const url = request.url ?? '/';
    const notFound = (): void =>
      void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFoundPage);
    const serve = (files: typeof site, prefix: string): void => {
      request.url = url.slice(prefix.length);
      files(request, response, notFound);
    };

    if (!request.headers.range) compress(request, response);
    if (weights && url.startsWith(`${basePath}${FULL_WEIGHTS_PATH}/`))
      serve(weights, basePath + FULL_WEIGHTS_PATH);
    else if (url.startsWith(`${basePath}/`)) serve(site, basePath);
    else if (url === '/' || url === basePath) response.writeHead(302, { Location: `${basePath}/` }).end();
    else notFound();
  };
}
