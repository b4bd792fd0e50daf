// Teaching GPT-2 a word: the time of a step, and the memory that the lab takes meanwhile.
import type { Browser } from '@playwright/test';
import { median } from 'd3-array';
import type { Page } from 'puppeteer-core';
import { TRAINING } from '@/lib/model/limits';
import { PRECISIONS, type Precision } from '@/lib/model/provenance';
import { PATIENCE_MS, TOKENS, longestTaskRow, words } from './gpt2-lab';
import type { Measurement } from './measure';
import { inOwnBrowser, memoryRow, rendererMemory, settle, type } from './prediction';
import { lapsOf } from './race-page';
import type { TrainingLap } from './training.browser';

const MOST_LIGHT_BYTES = 650e6;
/** Of as many tokens as training takes, and one that W_Q cannot teach. */
const LONGEST_WORD = 'banana '.repeat(TRAINING.wordTokens);

async function timeOfAStep(browser: Browser, siteUrl: string, precision: Precision): Promise<Measurement> {
  const timed = await lapsOf<TrainingLap>(browser, siteUrl, 'training.browser.ts', precision);
  const step = median(timed.flatMap(({ steps }) => steps)) ?? NaN;
  const whole = median(timed, ({ prediction }) => prediction) ?? NaN;
  return {
    what: `The ${precision} model: a step of training at layer 9 on ${TOKENS} tokens`,
    target: 'one whole prediction',
    measured: `${step.toFixed(0)} ms against ${whole.toFixed(0)} ms: ${(step / whole).toFixed(2)}×`,
    holds: step <= whole,
  };
}

/** Trains to the end, and takes the update away again. */
async function teach(page: Page, word: string, map: number): Promise<void> {
  await page.locator('[aria-label="Word to teach"]').fill(word);
  await page.$$eval('[aria-label="Map to train"] input', (maps, at) => maps[at].click(), map);
  await page.locator('button::-p-text(Train)').click();
  await page.waitForSelector('[aria-label="Remove edit 1"]', { timeout: PATIENCE_MS });
  await page.waitForSelector('[aria-label="What else changed"] strong', { timeout: PATIENCE_MS });
  await settle(page);
  await page.locator('[aria-label="Remove edit 1"]').click();
}

async function trainInTheLab(page: Page): Promise<Measurement[]> {
  const [query, value] = [0, 2];
  const peak = async (what: string): Promise<Measurement> =>
    memoryRow(`Light: peak memory ${what}`, await rendererMemory(page, 'VmHWM'), MOST_LIGHT_BYTES);
  await page.evaluate('watched.longestTask = 0');
  for (const map of [value, query]) await teach(page, 'banana', map);
  const usual = await peak(`while it trains W_V and then W_Q at layer 9, on ${TOKENS} tokens`);
  const watched = await settle(page);

  await type(page, words(TRAINING.textTokens, 1));
  await page.locator('[aria-label^="Layer 0, head 0"]').click();
  await teach(page, LONGEST_WORD, query);
  return [
    usual,
    longestTaskRow('Light: the longest main-thread task meanwhile', watched),
    await peak('at layer 0, with the longest sentence and word'),
  ];
}

/** The site at `copyUrl` has its own copy of the model, so no hub is asked. */
export async function benchTraining(browser: Browser, copyUrl: string): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const precision of PRECISIONS) rows.push(await timeOfAStep(browser, copyUrl, precision));
  return [...rows, ...(await inOwnBrowser(copyUrl, 'light', new URL(copyUrl).origin, trainInTheLab))];
}
