// A page in which our code and onnxruntime-web's run side by side.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { build } from 'esbuild';
import type { Precision } from '@/lib/model/provenance';
import { TOKENS, words } from './gpt2-lab';

/** Without these a browser rounds its clock to a tenth of a millisecond. */
const FINE_TIMERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** `entry` exports `open`, which gives the function that the page then has as `lap`. It can fetch every .wasm by its name. */
export async function openRacePage(
  browser: Browser,
  siteUrl: string,
  entry: string,
  precision: Precision = 'light',
): Promise<Page> {
  const { outputFiles } = await build({
    entryPoints: [fromHere(entry)],
    bundle: true,
    format: 'esm',
    write: false,
    define: { 'process.env.NEXT_PUBLIC_BASE_PATH': '""' },
  });
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/race/**', (route) => {
    const name = basename(route.request().url());
    if (name === 'race.js')
      return route.fulfill({ contentType: 'text/javascript', body: outputFiles[0].text });
    if (!name.endsWith('.wasm'))
      return route.fulfill({ contentType: 'text/html', headers: FINE_TIMERS, body: '<title>Race</title>' });
    if (!/^(ort|tfjs)/.test(name))
      return route.fulfill({ path: fromHere(`../../lib/model/weights/kernel/built/${name}`) });
    const library = name.startsWith('ort') ? 'onnxruntime-web' : '@tensorflow/tfjs-backend-wasm';
    return route.fulfill({ path: fromHere(`../../node_modules/${library}/dist/${name}`) });
  });
  await page.goto(`${siteUrl}/race/`);
  await page.evaluate(
    `import('./race.js').then(async ({ open }) => void (window.lap = await open('${siteUrl}/weights/', '${precision}')))`,
  );
  return page;
}

const [WARM_UPS, ROUNDS] = [3, 11];

/** For an `entry` whose lap times one new sentence in the engine. */
export async function lapsOf<Lap>(
  browser: Browser,
  siteUrl: string,
  entry: string,
  precision: Precision,
): Promise<Lap[]> {
  const page = await openRacePage(browser, siteUrl, entry, precision);
  const laps: Lap[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++)
    laps.push(await page.evaluate<Lap>(`lap('${words(TOKENS, round)}')`));
  await page.close();
  return laps.slice(WARM_UPS);
}
