// Draws public/previews/: for each page in out/, a card with its title, its description and a chapter's picture.
import { mkdirSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { CHAPTERS, type ChapterSlug } from '@/content/chapters';
import { PREVIEW_SIZE, previewOf } from '../build/previews';
import { htmlOf, routesOf } from '../build/site-files';
import { listen, originsOf } from '../cli/listen';
import { basePathOf, siteServer } from '../cli/site-server';
import { findChromium } from '../find-chromium';

/** A page that is not a chapter borrows one's picture. By default, the first's. */
const BORROWED: Record<string, ChapterSlug> = {
  '/assignment/': 'queries-keys-values',
  '/exercises/': 'matrix-as-rule',
  '/worksheet/': 'many-tokens',
  '/gpt2/': 'inside-gpt2',
  '/playground/': 'queries-keys-values',
  '/tour/': 'maps-to-words',
  '/lesson/': 'queries-keys-values',
  '/teach/': 'composition',
};

const CARD = `
  <style>
    body { display: grid; grid-template-columns: 1fr 470px; gap: 56px; align-items: center; height: 100vh; padding: 0 64px }
    #brand { font: 700 32px var(--sans) }
    #title { margin: 24px 0 20px; font-size: 60px; line-height: 1.08 }
    #description { margin: 0; color: var(--muted); font-size: 27px; line-height: 1.4 }
    #picture > * { max-width: none }
  </style>
  <div>
    <div id="brand"><span class="tone-q">Q</span><span class="tone-k">K</span><span class="tone-v">V</span> Atlas</div>
    <h1 id="title"></h1>
    <p id="description"></p>
  </div>
  <div id="picture"></div>`;

const server = await listen(siteServer('out'), 0, '127.0.0.1');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: PREVIEW_SIZE, serviceWorkers: 'block' });

// The contents have the site's styles and every picture. Its fonts are used only once they are cached.
await page.goto(`${originsOf(server)[0]}${basePathOf('out')}/learn/`, { waitUntil: 'networkidle' });
await page.reload({ waitUntil: 'networkidle' });
const pictures = await page
  .locator('main ol > li > :first-child')
  .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));

rmSync('public/previews', { recursive: true, force: true });
mkdirSync('public/previews');
for (const route of routesOf('out').filter((path) => !path.startsWith('/embed/'))) {
  const chapter = CHAPTERS.findIndex(({ path, slug }) => path === route || slug === BORROWED[route]);
  await page.evaluate(
    ([card, html, picture]) => {
      const source = new DOMParser().parseFromString(html, 'text/html');
      document.body.innerHTML = card;
      const title = source.title.replace(/ · QKV Atlas$|^QKV Atlas: /, '');
      document.querySelector('#title')?.append(title[0].toUpperCase() + title.slice(1));
      document
        .querySelector('#description')
        ?.append(source.querySelector<HTMLMetaElement>('[name=description]')?.content ?? '');
      document.querySelector('#picture')?.insertAdjacentHTML('afterbegin', picture);
    },
    [CARD, htmlOf('out', route), pictures[Math.max(0, chapter)]],
  );
  await page.screenshot({ path: `public/${previewOf(route)}`, quality: 72 });
  console.log(`Wrote public/${previewOf(route)}`);
}

await browser.close();
server.close();
