// The main thread's time for one keystroke in the largest assignment, against one in a small assignment.
import { type Browser, type Page, expect } from '@playwright/test';
import { median } from 'd3-array';
import { range } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import { type Measurement, millisecondsWorked } from './measure';

const ROUNDS = 7;
const TYPED = '-1.2345';
const BETWEEN_KEYS_MS = 100;
/** Longer than any wait of the page's, so that work which typing has put off is counted too. */
const AFTERWARDS_MS = 700;
const TARGET = 3;
/** Most other questions follow from the first, and the second has the most cells. */
const QUESTIONS = ['Queries', 'Scores'];

const random = seededRandom(1);

function numbers(rows: number, columns: number, betweenCells: string, betweenRows: string): string {
  const row = (): string =>
    range(columns)
      .map(() => random.integer(-9, 9) / 10)
      .join(betweenCells);
  return range(rows).map(row).join(betweenRows);
}

/** All six steps with own numbers, and with every cell filled in. */
async function openFilled(browser: Browser, siteUrl: string, tokens: number, width: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  const maps = ['wq', 'wk', 'wv'].map((key) => `${key}=${numbers(width, width, ',', ';')}`).join('&');
  const scene = `x=${numbers(tokens, width, ',', ';')}&${maps}&mask=causal`;
  await page.goto(`${siteUrl}/assignment/#v=1&${scene}&vary=2&ask=q,k,v,scores,weights,output`);
  await page.getByLabel('Your name').fill('Student 1');
  await page.keyboard.press('Enter');
  await expect(page.locator('table')).toHaveCount(6);
  for (const table of await page.locator('table').all()) {
    const cells = table.locator('input');
    await cells.first().focus();
    await cells.first().evaluate(
      (cell, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      },
      numbers(tokens, (await cells.count()) / tokens, '\t', '\n'),
    );
    await expect(cells.last()).not.toHaveValue('');
  }
  return page;
}

/** Types a number over the first cell of a question. Gives the mean time a key. */
async function type(page: Page, question: string): Promise<number> {
  const cell = page.locator(`section:has(h2:text-is("${question}")) > div table input`).first();
  await cell.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await cell.selectText();
  await page.waitForTimeout(AFTERWARDS_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const start = await millisecondsWorked(session);
  await page.keyboard.type(TYPED, { delay: BETWEEN_KEYS_MS });
  await page.waitForTimeout(AFTERWARDS_MS);
  const spent = (await millisecondsWorked(session)) - start;
  await session.detach();
  await expect(cell).toHaveValue(TYPED);
  return spent / TYPED.length;
}

export async function benchKeystroke(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const [small, large] = [
    await openFilled(browser, siteUrl, 3, 2),
    await openFilled(browser, siteUrl, 32, 16),
  ];
  const results = [];
  for (const question of QUESTIONS) {
    const times: number[][] = [];
    while (times.length < ROUNDS) times.push([await type(large, question), await type(small, question)]);
    const [inLarge, inSmall] = [0, 1].map((index) => median(times, (round) => round[index]) ?? NaN);
    const ratio = median(times, ([a, b]) => a / b) ?? NaN;
    results.push({
      what: `A keystroke in the ${question} of a 32×16 assignment, against a 3×2 one`,
      target: `under ${TARGET}×`,
      measured: `${inLarge.toFixed(1)} ms against ${inSmall.toFixed(1)} ms: ${ratio.toFixed(1)}×`,
      holds: ratio < TARGET,
    });
  }
  await Promise.all([small.close(), large.close()]);
  return results;
}
