// Searches the index that scripts/build/search.ts writes. Nothing of it is fetched before the first search.
import { missingScript } from './missingScript';
import { sitePath, siteUrl } from './paths';

export interface Found {
  /** From the site's root. */
  path: string;
  title: string;
  page: string;
  /** Every second part is a match. */
  excerpt: string[];
}

interface PagefindRecord {
  raw_url: string;
  excerpt: string;
  meta: Record<'title' | 'page' | 'names', string>;
}

interface Pagefind {
  options: (options: object) => Promise<void>;
  search: (words: string) => Promise<{ results: { data: () => Promise<PagefindRecord> }[] }>;
}

const MOST_SHOWN = 12;
/** A section that the glossary names for a term comes before those that only use it. */
const RANKING = { metaWeights: { names: 40, title: 5, page: 0 } };

let pagefind: Pagefind | undefined;

async function load(): Promise<Pagefind> {
  const loaded: Pagefind = await import(/* webpackIgnore: true */ siteUrl('/search/pagefind.js')).catch(
    async () => {
      throw await missingScript('The search');
    },
  );
  await loaded.options({ basePath: sitePath('/search/'), ranking: RANKING });
  return loaded;
}

const plain = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]|s\b/gu, '');
const unescaped = (html: string): string =>
  new DOMParser().parseFromString(`<pre>${html}`, 'text/html').body.textContent;

export async function search(words: string): Promise<{ found: Found[]; count: number }> {
  pagefind ??= await load();
  const { results } = await pagefind.search(words);
  const records = await Promise.all(results.slice(0, MOST_SHOWN).map(({ data }) => data()));
  const isNamed = ({ meta }: PagefindRecord): number =>
    Number(meta.names.split(',').some((name) => plain(name) === plain(words)));
  const found = records
    .sort((a, b) => isNamed(b) - isNamed(a))
    .map(({ raw_url: path, meta: { title, page }, excerpt }) => ({
      path,
      title,
      page,
      excerpt: excerpt.split(/<\/?mark>/).map(unescaped),
    }));
  return { found, count: results.length };
}
