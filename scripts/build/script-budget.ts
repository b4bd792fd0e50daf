import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CHAPTERS } from '@/content/chapters';
import { chunksIn, htmlOf, routesOf } from './site-files';

interface PageWeight {
  route: string;
  /** In kB of 1,000 bytes, gzipped. */
  kilobytes: number;
  budget: number;
}

/** The scripts that a page's HTML names, in a tag or in its data. `noModule` ones are for browsers that cannot run the site. */
function scriptsOf(html: string): string[] {
  const forModernBrowsers = html.replace(/<script[^>]*noModule[^>]*>/gi, '');
  return chunksIn(forModernBrowsers).filter((chunk) => chunk.endsWith('.js'));
}

export function weighPages(site: string): PageWeight[] {
  const sizes = new Map<string, number>();
  const sizeOf = (file: string): number => {
    const size = sizes.get(file) ?? gzipSync(readFileSync(join(site, file))).length;
    sizes.set(file, size);
    return size;
  };
  return routesOf(site).map((route) => ({
    route,
    kilobytes: scriptsOf(htmlOf(site, route)).reduce((total, file) => total + sizeOf(file), 0) / 1000,
    budget: CHAPTERS.some(({ path }) => path === route) ? 220 : 260,
  }));
}

export function checkBudgets(pages: readonly PageWeight[]): void {
  const faults = pages
    .filter(({ kilobytes, budget }) => kilobytes > budget || kilobytes === 0)
    .map(
      ({ route, kilobytes, budget }) =>
        `${route} loads ${kilobytes.toFixed(1)} kB of gzipped script; its budget is ${budget} kB.`,
    );
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
