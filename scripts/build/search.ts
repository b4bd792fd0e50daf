// Makes the search index: one Pagefind record for each section and each exercise of the built site.
import { join } from 'node:path';
import { type HTMLElement, parse } from 'node-html-parser';
import { close, createIndex } from 'pagefind';
import { htmlOf, routesOf } from './site-files';

interface Section {
  /** From the site's root, without its base path. */
  url: string;
  title: string;
  page: string;
  text: string[];
  /** What the glossary says is taught here. */
  names: string[];
}

/** They repeat other pages, or are empty without a link. */
const UNLISTED = /^\/(embed|lesson|assignment|worksheet)\//;
const UNREAD = '.katex-mathml, .screen-only, nav, [class*=furtherTag]';

const textOf = (element?: HTMLElement | null): string =>
  (element?.structuredText ?? '').replaceAll('\u200b', '').replace(/\s+/g, ' ').trim();

/** A page's top-level parts in order, with its folds opened. */
function partsOf(parent: HTMLElement): HTMLElement[] {
  return parent.children.flatMap((child) =>
    child.matches('details, details > .prose') ? partsOf(child) : [child],
  );
}

function sectionsOf(route: string, main: HTMLElement): Section[] {
  main.querySelectorAll(UNREAD).forEach((element) => element.remove());
  const page = textOf(main.querySelector('h1'));
  const start = (id: string | undefined, title: string): Section => ({
    url: id ? `${route}#${id}` : route,
    title,
    page,
    text: [],
    names: [],
  });
  const [sections, exercises] = [[start(undefined, page)], [] as Section[]];
  for (const part of partsOf(main)) {
    const { text } = sections[sections.length - 1];
    if (part.matches('summary') && part.parentNode?.id)
      sections.push(start(part.parentNode.id, textOf(part)));
    else if (part.matches('h2[id], h3[id]')) sections.push(start(part.id, textOf(part)));
    else if (part.matches('section[id]')) {
      const title = `Exercise: ${textOf(part.querySelector('h2, h3, h4'))}`;
      exercises.push({ ...start(part.id, title), text: part.querySelectorAll('p').map(textOf) });
    } else if (part.matches('figure')) text.push(textOf(part.querySelector('figcaption')));
    else if (part.matches('[class*=overview], dl')) continue;
    else text.push(textOf(part));
  }
  return [...sections, ...exercises].filter(({ text }) => text.some(Boolean));
}

export async function writeSearchIndex(site: string): Promise<void> {
  const pages = routesOf(site)
    .filter((route) => !UNLISTED.test(route))
    .map((route) => ({ route, main: parse(htmlOf(site, route)).querySelector('main') as HTMLElement }));
  const sections = pages.flatMap(({ route, main }) => sectionsOf(route, main));
  for (const term of pages.flatMap(({ main }) => main.querySelectorAll('[data-section]'))) {
    const section = sections.find(({ url }) => url === term.getAttribute('data-section'));
    if (!section)
      throw new Error(`The glossary’s “${term.id}” leads to a section that does not exist, or has no text.`);
    section.names.push(term.getAttribute('data-names') ?? '');
  }

  const { index, errors } = await createIndex();
  if (!index) throw new Error(errors.join('\n'));
  for (const { url, title, page, text, names } of sections) {
    const meta = { title, page, names: names.join(', ') };
    errors.push(
      ...(await index.addCustomRecord({ url, content: text.join(' '), language: 'en', meta })).errors,
    );
  }
  errors.push(...(await index.writeFiles({ outputPath: join(site, 'search') })).errors);
  await close();
  if (errors.length > 0) throw new Error(errors.join('\n'));
}
