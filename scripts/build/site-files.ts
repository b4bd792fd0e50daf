import { readFileSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

const CHUNK = /static\/chunks\/[\w.~-]+\.(?:js|css)\b/g;

/** The scripts and styles that a page or a script names, as paths from the site's root. */
export function chunksIn(source: string): string[] {
  return [...new Set(source.match(CHUNK))].map((chunk) => `_next/${chunk}`);
}

/** Every file of a built site, as a path from its root with forward slashes. */
export function filesOf(site: string): string[] {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath ?? entry.path, entry.name)).replaceAll(sep, '/'))
    .sort();
}

/** Every page of a built site, as a route such as `/learn/`. */
export function routesOf(site: string): string[] {
  return filesOf(site)
    .filter((file) => /(^|\/)index\.html$/.test(file) && !/^(404|_not-found)\//.test(file))
    .map((file) => `/${file.slice(0, -'index.html'.length)}`);
}

export function htmlOf(site: string, route: string): string {
  return readFileSync(join(site, route, 'index.html'), 'utf8');
}
