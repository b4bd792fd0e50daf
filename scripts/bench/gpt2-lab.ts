import type { Browser, Page } from '@playwright/test';
import { writeLabLink } from '@/lib/model/formats/link';
import type { RunRequest, RunResult } from '@/lib/model/questions/run';
import type { Measurement } from './measure';

export const PATIENCE_MS = 300_000;
/** The length of a sentence that is timed. */
export const TOKENS = 16;

/** Notes, from outside the site's code, each result's cost, the time from an edit until its result shows, and long tasks. */
export const WATCH = `window.watched = { longestTask: 0 };
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener('message', ({ data }) => (watched.work = data?.value?.result?.work ?? watched.work));
  }
};
addEventListener('input', () => Object.assign(watched, { editedAt: performance.now(), toWord: undefined }), true);
const WORD = '[aria-label="Likeliest next token"]';
addEventListener('pointerup', () => {
  const isThere = document.querySelector('[aria-busy=false] ' + WORD);
  Object.assign(watched, { editedAt: performance.now(), toWord: isThere ? 0 : undefined });
}, true);
new MutationObserver((changes) => {
  const elapsed = performance.now() - watched.editedAt;
  for (const { target, attributeName } of changes) {
    if (attributeName === 'disabled') watched.milliseconds = elapsed;
    else if (target.ariaBusy === 'false' && target.querySelector(WORD)) watched.toWord = elapsed;
  }
}).observe(document, { subtree: true, attributeFilter: ['disabled', 'aria-busy'] });
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) watched.longestTask = Math.max(watched.longestTask, duration);
}).observe({ type: 'longtask' });`;

export const IS_SETTLED = `[...document.querySelectorAll('button:enabled')].some((button) => button.textContent === 'Download JSON')`;

export const IS_IDLE = `${IS_SETTLED} && !document.querySelector('[aria-busy=true]')`;

/** The site's own copy of the whole model, in both precisions. */
export const COPY = '.cache/gpt2/copy';

export interface Watched {
  work: Required<RunResult>['work'];
  milliseconds: number;
  /** Missing until the next word is that of the inputs. */
  toWord?: number;
  /** 0 if none reached 50 ms. */
  longestTask: number;
}

export function longestTaskRow(what: string, { longestTask }: Watched, hasTarget = true): Measurement {
  const measured = longestTask ? `${longestTask.toFixed(0)} ms` : 'under 50 ms';
  return hasTarget ? { what, measured, target: '100 ms', holds: longestTask <= 100 } : { what, measured };
}

/** Waits until the result matches the inputs. */
export async function settle(page: Page): Promise<Watched> {
  await page.waitForFunction(IS_SETTLED, undefined, { polling: 50, timeout: PATIENCE_MS });
  return page.evaluate<Watched>('watched');
}

export async function edit(page: Page, text: string): Promise<Watched> {
  await page.locator('textarea').first().fill(text);
  return settle(page);
}

export async function choose(page: Page, what: 'Layer' | 'Head', index: number): Promise<Watched> {
  await page.locator(`select[aria-label="${what}"]`).first().selectOption(String(index));
  return settle(page);
}

/** The lab in a fresh browser profile, on the starter set or else on a model file. */
export async function openLab(
  browser: Browser,
  siteUrl: string,
  inputs: RunRequest,
  file?: string,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.addInitScript(WATCH);
  await page.goto(`${siteUrl}/gpt2/${writeLabLink(inputs)}`);
  await settle(page);
  if (file) {
    const panel = page.locator('summary', { hasText: /^Weights$/ });
    await panel.click();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText('with weights from your file').first().waitFor({ timeout: PATIENCE_MS });
    await panel.click();
  }
  return page;
}

/** Common words of one token each, all in the starter set. Another `seed` changes every one of them. */
export function words(count: number, seed = 0): string {
  const vocabulary = 'the of and to in that it was for on are as with they at be this from one had by'.split(
    ' ',
  );
  return Array.from(
    { length: count },
    (_, index) => ` ${vocabulary[(5 * index + seed) % vocabulary.length]}`,
  ).join('');
}
