import type { Browser, Locator, Page } from '@playwright/test';
import { median, sum } from 'd3-array';
import { formatBytes } from '@/lib/numbers/bytes';
import { wholeModelPath } from '../weights/whole-model';
import { choose, edit, longestTaskRow, openLab, settle, words } from './gpt2-lab';
import type { Measurement } from './measure';

const LAYER_0 = { layer: 0, head: 0 };

/** 1.6 Mbit/s. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Flips the switch, and gives the requests made until something shows. */
async function flipSwitch(
  page: Page,
  siteUrl: string,
  shown: Locator,
  isSlow = false,
): Promise<{ urls: string[]; seconds: number }> {
  await page.goto(`${siteUrl}/`, { waitUntil: 'networkidle' });
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
  if (isSlow)
    await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINE);
  const urls = new Set<string>();
  page.context().on('requestfinished', (request) => urls.add(request.url()));
  const startedAt = performance.now();
  await page.getByRole('switch', { name: 'GPT-2' }).setChecked(true);
  await shown.waitFor({ timeout: 120_000 });
  return { urls: [...urls], seconds: (performance.now() - startedAt) / 1000 };
}

async function sizeOf(urls: readonly string[]): Promise<number> {
  return sum(await Promise.all(urls.map(async (url) => (await (await fetch(url)).arrayBuffer()).byteLength)));
}

async function benchSwitch(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const slow = await browser.newPage({ serviceWorkers: 'block' });
  // Inside the figure, since another caption on the page also says “Recorded”.
  const recorded = slow.locator('#figure-three-maps').getByText('Recorded', { exact: true });
  const first = await flipSwitch(slow, siteUrl, recorded, true);
  await slow.close();
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const live = page.getByRole('status', { name: 'Chosen entry' });
  const [firstBytes, bytes] = [
    await sizeOf(first.urls),
    await sizeOf((await flipSwitch(page, siteUrl, live)).urls),
  ];
  await page.getByRole('switch', { name: 'GPT-2' }).setChecked(false);
  const again = (await flipSwitch(page, siteUrl, live)).urls.filter((url) => url.includes('/weights/'));
  await page.close();
  return [
    {
      what: 'Switch to the recorded picture',
      target: '1 MB',
      measured: `${(firstBytes / 1e6).toFixed(2)} MB, before any compression; ${first.seconds.toFixed(1)} s at 1.6 Mbit/s`,
      holds: firstBytes <= 1e6 && first.urls.some((url) => /recorded\/.*matrices/.test(url)),
    },
    {
      what: 'Switch to the live result',
      target: '10 MB',
      measured: `${(bytes / 1e6).toFixed(2)} MB, before any compression`,
      holds: bytes <= 10e6,
    },
    {
      what: 'Weights downloaded on a second visit',
      target: 'none',
      measured: `${again.length} files`,
      holds: again.length === 0,
    },
  ];
}

async function benchTyping(browser: Browser, siteUrl: string, file: string): Promise<Measurement[]> {
  const page = await openLab(browser, siteUrl, { texts: [words(255)], ...LAYER_0 }, file);
  await choose(page, 'Layer', 5);
  const [wholeTimes, typedTimes]: number[][] = [[], []];
  for (let seed = 1; seed <= 5; seed++) {
    wholeTimes.push((await edit(page, words(256, seed))).milliseconds);
    for (const word of ['c', 'ca', 'cat'])
      typedTimes.push((await edit(page, `${words(255, seed)} ${word}`)).milliseconds);
  }
  const [whole, typed] = [wholeTimes, typedTimes].map((times) => median(times) ?? NaN);
  const head = await choose(page, 'Head', 7);
  await page.close();
  return [
    {
      what: 'Typing at the end of 256 tokens, layer 5',
      target: '5× faster than a whole pass',
      measured: `${typed.toFixed(0)} ms against ${whole.toFixed(0)} ms: ${(whole / typed).toFixed(0)}×`,
      holds: whole >= 5 * typed,
    },
    {
      what: 'Changing head',
      target: 'no block recomputed',
      measured: `${head.work.blockRows} rows through a block; ${head.milliseconds.toFixed(0)} ms`,
      holds: head.work.blockRows === 0,
    },
  ];
}

async function benchLongText(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const page = await openLab(browser, siteUrl, { texts: [words(8)], ...LAYER_0 });
  await page.getByRole('tab', { name: 'The numbers' }).click();
  await page.getByRole('combobox', { name: 'Detail' }).selectOption('score');
  await page.getByRole('status', { name: 'Chosen score' }).waitFor();
  await page.waitForTimeout(500);
  await page.evaluate('watched.longestTask = 0');
  await edit(page, words(1024));
  await edit(page, `${words(1023)} cat`);
  await choose(page, 'Head', 5);
  await page.locator('[aria-label="Key heatmap"]').click();
  await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    page.locator('button', { hasText: 'Download JSON' }).click(),
  ]);
  const watched = await settle(page);
  await page.close();
  return [longestTaskRow('Longest main-thread task at 1,024 tokens', watched)];
}

async function benchHeap(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const page = await openLab(browser, siteUrl, { texts: [words(64)], ...LAYER_0 });
  const first = (await settle(page)).work.heapBytes;
  for (let count = 1; count <= 200; count++) await edit(page, words(64 - (count % 8), count));
  const last = (await settle(page)).work.heapBytes;
  await page.close();
  return [
    {
      what: 'Wasm heap at layer 0 with 64 tokens',
      target: '150 MB, flat over 200 edits',
      measured: `${formatBytes(first)}, then ${formatBytes(last)}`,
      holds: last <= 150e6 && last === first,
    },
  ];
}

/** The deep layers need the whole model, which is downloaded unless GPT2_FILE names a copy. */
export async function benchGpt2(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const file = await wholeModelPath();
  return [
    ...(await benchSwitch(browser, siteUrl)),
    ...(await benchTyping(browser, siteUrl, file)),
    ...(await benchLongText(browser, siteUrl)),
    ...(await benchHeap(browser, siteUrl)),
  ];
}
