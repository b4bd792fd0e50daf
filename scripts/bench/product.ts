import type { Browser } from '@playwright/test';
import { formatCount } from '@/lib/numbers/format';
import type { Measurement } from './measure';
import type { Race } from './product.browser';
import { openRacePage } from './race-page';

const HEATS = [
  ['light', 16],
  ['light', 64],
  ['exact', 64],
  ['exact', 1024],
];
/** Our least speed, as a multiple of theirs, and how far the results may differ. */
const TARGETS = { light: { speed: 1.4, difference: 0.15 }, exact: { speed: 1 / 1.2, difference: 1e-4 } };

export async function benchProjection(browser: Browser, siteUrl: string): Promise<Measurement[]> {
  const page = await openRacePage(browser, siteUrl, 'product.browser.ts');
  const races: Race[] = [];
  for (const [precision, rows] of HEATS)
    races.push(await page.evaluate<Race>(`lap('${precision}', ${rows})`));
  await page.close();
  return races.map(({ precision, rows, ours, theirs, largestDifference }) => ({
    what: `The ${precision} 768 → 2304 product, ${formatCount(rows)} rows`,
    target: `${TARGETS[precision].speed.toFixed(2)}× as fast as onnxruntime-web`,
    measured: `${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms: ${(theirs / ours).toFixed(2)}×`,
    holds: theirs / ours >= TARGETS[precision].speed && largestDifference < TARGETS[precision].difference,
  }));
}
