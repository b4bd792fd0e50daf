// Measures the site in out/. Name parts to run only those: npm run bench "--" dragging gpt2
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { CHAPTERS } from '@/content/chapters';
import { routesOf } from '../build/site-files';
import { listen, originsOf } from '../cli/listen';
import { basePathOf, siteServer } from '../cli/site-server';
import { findChromium } from '../find-chromium';
import { benchClass } from './class';
import { benchDragging } from './dragging';
import { benchGpt2 } from './gpt2';
import { benchProjection } from './gpt2-race';
import { benchKeystroke } from './keystroke';
import { benchLayoutShift, benchScripts } from './loading';
import type { Measurement } from './measure';
import { benchPrediction } from './prediction';

const SITE = 'out';
const server = await listen(siteServer(SITE), 0, '127.0.0.1');
const siteUrl = originsOf(server)[0] + basePathOf(SITE);
const browser = await chromium.launch({ executablePath: findChromium() });

const PARTS: Record<string, () => Promise<Measurement[]>> = {
  scripts: async () => benchScripts(SITE),
  dragging: () =>
    benchDragging(browser, siteUrl, [
      ...CHAPTERS.map(({ path }) => path),
      '/playground/',
      '/playground/#view=bench',
    ]),
  shift: () =>
    benchLayoutShift(
      browser,
      siteUrl,
      routesOf(SITE).filter((route) => !route.startsWith('/embed/')),
    ),
  gpt2: () => benchGpt2(browser, siteUrl),
  product: () => benchProjection(browser, siteUrl),
  prediction: () => benchPrediction(SITE),
  keystroke: () => benchKeystroke(browser, siteUrl),
  class: () => benchClass(browser, siteUrl),
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| What | Target | Measured | Holds |\n|---|---|---|---|');
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`"${name}" is not one of ${Object.keys(PARTS).join(', ')}.`);
    for (const { what, target, measured, holds } of await PARTS[name]()) {
      console.log(`| ${what} | ${target} | ${measured} | ${holds ? 'yes' : 'NO'} |`);
      if (!holds) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  server.close();
}
