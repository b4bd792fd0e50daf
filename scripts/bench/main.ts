// Measures the site in out/. Name parts to run only those: npm run bench "--" dragging gpt2
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { CHAPTERS } from '@/content/chapters';
import { routesOf } from '../build/site-files';
import { listen, originsOf } from '../cli/listen';
import { basePathOf, siteServer } from '../cli/site-server';
import { findChromium } from '../find-chromium';
import { installWeights } from '../weights/install';
import { INVENTORIES } from '../weights/inventories';
import { wholeModelPath } from '../weights/whole-model';
import { benchClass } from './class';
import { benchDragging } from './dragging';
import { benchGpt2 } from './gpt2';
import { COPY } from './gpt2-lab';
import { benchKeystroke } from './keystroke';
import { benchLayoutShift, benchScripts } from './loading';
import type { Measurement } from './measure';
import { benchPrediction } from './prediction';
import { benchProjection } from './product';
import { benchRace } from './race';
import { benchTraining } from './training';
import { benchVotes } from './votes';

const SITE = 'out';
const server = await listen(siteServer(SITE), 0, '127.0.0.1');
const siteUrl = originsOf(server)[0] + basePathOf(SITE);
const browser = await chromium.launch({ executablePath: findChromium() });

/** Measures the site as it is when it has its own copy of the whole model. */
async function withCopy(measure: (url: string) => Promise<Measurement[]>): Promise<Measurement[]> {
  await installWeights({ inventory: INVENTORIES.gpt2, from: await wholeModelPath(), directory: COPY });
  const other = await listen(siteServer(SITE, COPY), 0, '127.0.0.1');
  return measure(originsOf(other)[0] + basePathOf(SITE)).finally(() => other.close());
}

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
  race: () => withCopy((url) => benchRace(browser, url)),
  prediction: () => withCopy((url) => benchPrediction(url, siteUrl)),
  votes: () => withCopy((url) => benchVotes(browser, url)),
  training: () => withCopy((url) => benchTraining(browser, url)),
  keystroke: () => benchKeystroke(browser, siteUrl),
  class: () => benchClass(browser, siteUrl),
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| What | Target | Measured | Holds |\n|---|---|---|---|');
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`"${name}" is not one of ${Object.keys(PARTS).join(', ')}.`);
    for (const { what, target, measured, holds } of await PARTS[name]()) {
      console.log(`| ${what} | ${target ?? ''} | ${measured} | ${target ? (holds ? 'yes' : 'NO') : ''} |`);
      if (target && !holds) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  server.close();
}
