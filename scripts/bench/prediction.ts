// The whole model in the lab, the time to the next word, and the memory that it takes.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { chromium } from '@playwright/test';
import { max, median } from 'd3-array';
import { type Page, launch } from 'puppeteer-core';
import serveStatic from 'serve-static';
import { writeLabLink } from '@/lib/model/formats/link';
import { MAX_TOKENS } from '@/lib/model/limits';
import type { Precision } from '@/lib/model/provenance';
import { formatBytes } from '@/lib/numbers/bytes';
import { formatCount } from '@/lib/numbers/format';
import { listen, originsOf } from '../cli/listen';
import { findChromium } from '../find-chromium';
import { wholeModelPath } from '../weights/whole-model';
import { IS_IDLE, PATIENCE_MS, TOKENS, WATCH, type Watched, longestTaskRow, words } from './gpt2-lab';
import type { Measurement } from './measure';

const ROUNDS = 15;
const MOVES = 20;
const WORD_PATIENCE_MS = 60_000;
const MOST_LIGHT_BYTES = 550e6;

/** The largest resident memory of any page's process, as Linux counts it: at its peak, or now. */
export async function rendererMemory(page: Page, field: 'VmHWM' | 'VmRSS'): Promise<number> {
  const { processInfo } = await (
    await page.browser().target().createCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const bytesOf = (id: number): number =>
    1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  const renderers = process.platform === 'linux' ? processInfo.filter(({ type }) => type === 'renderer') : [];
  return max(renderers, ({ id }) => bytesOf(id)) ?? NaN;
}

export async function settle(page: Page): Promise<Watched> {
  await page.waitForFunction(IS_IDLE, {
    polling: 50,
    timeout: PATIENCE_MS,
  });
  return page.evaluate('watched') as Promise<Watched>;
}

/** The time from the last input, or from letting go, to the model's word. */
async function timeToWord(page: Page): Promise<Watched> {
  await page.waitForFunction('watched.toWord >= 0', { polling: 50, timeout: WORD_PATIENCE_MS });
  const { toWord } = (await page.evaluate('watched')) as Watched;
  return { ...(await settle(page)), toWord };
}

const timeOf = (runs: Watched[]): string => `${median(runs, ({ toWord }) => toWord)?.toFixed(0)} ms`;

/** Drags the query a little way, at sixty moves a second. */
async function drag(page: Page, pixelsAMove: number): Promise<Watched> {
  await page.evaluate('scrollTo(0, 0)');
  await page.waitForFunction("!location.hash.includes('edit=')");
  const box = await (await page.waitForSelector('[aria-label^="Tip of the query"]'))?.boundingBox();
  const { x = 0, y = 0, width = 0 } = box ?? {};
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  for (let move = 1; move <= MOVES; move++) {
    await new Promise((resolve) => setTimeout(resolve, 1000 / 60));
    await page.mouse.move(x + width / 2 + pixelsAMove * move, y + width / 2);
  }
  await page.mouse.up();
  const watched = await timeToWord(page);
  await page.waitForFunction("location.hash.includes(':plane:')");
  return watched;
}

async function rankAll(page: Page): Promise<number> {
  const startedAt = performance.now();
  await page.select('[aria-label=Show]', 'silence');
  await page.waitForSelector('[aria-label="Heads ablated"]');
  await page.waitForSelector('[aria-label="Heads ablated"]', { hidden: true, timeout: PATIENCE_MS });
  return (performance.now() - startedAt) / 1000;
}

/** A browser of its own, so that no other page is counted. Playwright would have the renderer keep a copy of every response. */
export async function inOwnBrowser<T>(
  siteUrl: string,
  precision: Precision,
  hub: string,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const browser = await launch({
    executablePath: findChromium() ?? chromium.executablePath(),
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    defaultViewport: { width: 1440, height: 900 },
    networkEnabled: false,
  });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(`${WATCH}; localStorage.setItem('qkv-atlas:hub', '${hub}')`);
    await page.goto(
      `${siteUrl}/gpt2/${writeLabLink({ texts: [words(TOKENS)], layer: 9, head: 9, predict: true, precision, shade: 'votes' })}`,
    );
    await page.locator(`button::-p-text(${precision} model)`).click();
    await settle(page);
    return await work(page);
  } finally {
    await browser.close();
  }
}

export async function type(page: Page, text: string): Promise<Watched> {
  await page.$eval('textarea', (box) => box.select());
  await page.focus('textarea');
  await page.keyboard.sendCharacter(text);
  return timeToWord(page);
}

export function memoryRow(what: string, bytes: number, most?: number): Measurement {
  if (Number.isNaN(bytes)) return { what, measured: 'measured only on Linux' };
  const measured = formatBytes(bytes);
  return most ? { what, measured, target: formatBytes(most), holds: bytes <= most } : { what, measured };
}

/** What a reader does in the lab. `name` begins each row. */
async function workInTheLab(page: Page, name: string, isLight: boolean): Promise<Measurement[]> {
  const firstPeak = await rendererMemory(page, 'VmHWM');
  await page.evaluate('watched.longestTask = 0');
  const [whole, edited, dragged]: Watched[][] = [[], [], []];
  for (let seed = 1; seed <= ROUNDS; seed++) whole.push(await type(page, words(TOKENS, seed)));
  await page.locator('summary::-p-text(Edit a map by hand)').click();
  await page.select('[aria-label=What]', 'scale');
  await page.locator('button::-p-text(Make the edit)').click();
  await page.focus('[aria-label="Factor of edit 1"]');
  for (let round = 1; round <= ROUNDS; round++) {
    await page.keyboard.press('ArrowRight');
    edited.push(await timeToWord(page));
  }
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator('[aria-label="Remove edit 1"]').click();
    await settle(page);
    dragged.push(await drag(page, 3 + round / 10));
  }
  const seconds = await rankAll(page);
  const watched = await settle(page);
  const most = isLight ? MOST_LIGHT_BYTES : undefined;
  return [
    { what: `${name}: a new sentence of ${TOKENS} tokens, to its next word`, measured: timeOf(whole) },
    { what: `${name}: an edit at layer 9, to the new word`, measured: timeOf(edited) },
    { what: `${name}: letting go of a query at layer 9, to the new word`, measured: timeOf(dragged) },
    { what: `${name}: ablating every head`, measured: `${seconds.toFixed(1)} s` },
    longestTaskRow(`${name}: the longest main-thread task in all that`, watched, isLight),
    memoryRow(`${name}: peak memory up to its first word`, firstPeak, most),
    memoryRow(
      `${name}: peak memory in all that`,
      Math.max(firstPeak, await rendererMemory(page, 'VmHWM')),
      most,
    ),
  ];
}

async function longText(page: Page, name: string): Promise<Measurement> {
  await page.select('[aria-label=Show]', 'votes');
  await page.locator('[aria-label="Remove edit 1"]').click();
  await settle(page);
  const { toWord = NaN } = await type(page, words(MAX_TOKENS, 1));
  return {
    what: `${name}: ${formatCount(MAX_TOKENS)} new tokens, to the next word`,
    measured: `${(toWord / 1000).toFixed(1)} s`,
  };
}

async function changeToLight(page: Page): Promise<Measurement> {
  await page.locator('::-p-aria(Light[role="radio"])').click();
  await page.locator('button::-p-text(light model)').click();
  await settle(page);
  return memoryRow(
    'Memory after changing from the exact model to the light one',
    await rendererMemory(page, 'VmRSS'),
    MOST_LIGHT_BYTES,
  );
}

/** The site at `copyUrl` has its own copy of the model. The one at `plainUrl` has to ask a hub, which runs here. */
export async function benchPrediction(copyUrl: string, plainUrl: string): Promise<Measurement[]> {
  const path = await wholeModelPath();
  const files = serveStatic(dirname(path), {
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  const server = await listen(
    (request, response) => {
      request.url = `/${basename(path)}`;
      files(request, response, () => response.writeHead(404).end());
    },
    0,
    '127.0.0.1',
  );
  const [hub] = originsOf(server);
  try {
    return [
      ...(await inOwnBrowser(copyUrl, 'light', hub, async (page) => [
        ...(await workInTheLab(page, 'Light', true)),
        await longText(page, 'Light'),
      ])),
      ...(await inOwnBrowser(plainUrl, 'light', hub, async (page) =>
        (await workInTheLab(page, 'Light, made from the hub', true)).slice(-2),
      )),
      ...(await inOwnBrowser(copyUrl, 'exact', hub, async (page) => [
        ...(await workInTheLab(page, 'Exact', false)),
        await longText(page, 'Exact'),
      ])),
      await inOwnBrowser(copyUrl, 'exact', hub, changeToLight),
    ];
  } finally {
    server.close();
  }
}
