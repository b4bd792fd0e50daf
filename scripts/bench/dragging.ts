// The main thread's time for one pointer move in each figure, against the same drag in a page drawn with Mafs.
import { fileURLToPath } from 'node:url';
import { type Browser, type Locator, type Page, expect } from '@playwright/test';
import { greatest, median } from 'd3-array';
import { build } from 'esbuild';
import { type Measurement, millisecondsWorked } from './measure';

const MOVES = 20;
const WARM_UP_MOVES = 6;
const ROUNDS = 3;
/** The opening figure draws what the yardstick draws, and has the closer target, so it is measured for longer. */
const OPENING_ROUNDS = 15;
const TARGETS = { opening: 1.2, any: 2 };

interface Result {
  name: string;
  /** Milliseconds a move, in the figure and in the yardstick, and their ratio: each the median of the rounds. */
  ours: number;
  theirs: number;
  ratio: number;
}

async function yardstickHtml(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('dragging.browser.tsx', import.meta.url))],
    bundle: true,
    minify: true,
    // The yardstick is plain React, without the site's handling of text.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx' } },
    outdir: '.',
    write: false,
  });
  const [script, style] = outputFiles.map(({ text }) => text);
  return `<!doctype html><style>${style}</style><body><script>${script}</script>`;
}

/** Drags a control round a loop and back to its start, one move a frame. Gives the mean time a move. */
async function drag(control: Locator, moves = MOVES): Promise<number> {
  const page = control.page();
  await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const box = await control.boundingBox();
  if (!box) throw new Error('The control to drag is not on the page.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.mouse.move(x, y);
  await page.mouse.down();
  const start = await millisecondsWorked(session);
  for (let move = 1; move <= moves; move++) {
    const angle = (2 * Math.PI * move) / moves;
    const to = { x: x + 60 * Math.sin(angle), y: y + 30 * (1 - Math.cos(angle)) };
    // Playwright's own mouse runs a script in the page on each move, which would be counted too.
    await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...to });
  }
  const spent = (await millisecondsWorked(session)) - start;

  const drawing = (): Promise<string> => control.evaluate((element) => element.outerHTML);
  const atRest = await drawing();
  // A slider with few steps needs a longer move.
  await page.mouse.move(x + Math.max(60, box.width / 2 - 4), y + 30);
  await expect.poll(drawing, `A drag that moves nothing measures nothing: ${control}`).not.toBe(atRest);
  // Mafs ignores a move to the very start, and its point would creep out of the frame over many drags.
  await page.mouse.move(x + 0.1, y);
  await page.mouse.up();
  await session.detach();
  return spent / moves;
}

async function race(name: string, control: Locator, yardstick: Locator, rounds: number): Promise<Result> {
  await drag(control, WARM_UP_MOVES);
  const times: { ours: number; theirs: number }[] = [];
  while (times.length < rounds) times.push({ ours: await drag(control), theirs: await drag(yardstick) });
  return {
    name,
    ours: median(times, ({ ours }) => ours) ?? NaN,
    theirs: median(times, ({ theirs }) => theirs) ?? NaN,
    ratio: median(times, ({ ours, theirs }) => ours / theirs) ?? NaN,
  };
}

function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
}

function inWords({ ours, theirs, ratio }: Result): string {
  return `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms: ${ratio.toFixed(2)}×`;
}

/** The first figure of the first route is the opening figure. */
export async function benchDragging(
  browser: Browser,
  siteUrl: string,
  routes: readonly string[],
): Promise<Measurement[]> {
  const html = await yardstickHtml();
  const results: Result[] = [];
  for (const route of routes) {
    // Both pages start afresh, so that neither has had longer for its scripts to be optimised.
    const [page, mafs] = [await newPage(browser), await newPage(browser)];
    await mafs.setContent(html);
    const yardstick = mafs.locator('.mafs-movable-point').first();
    await drag(yardstick, WARM_UP_MOVES);
    await page.goto(siteUrl + route, { waitUntil: 'networkidle' });
    await page.locator('html[data-ready]').waitFor({ state: 'attached' });
    for (const summary of await page.locator('main > details[id] > summary').all()) await summary.click();
    for (const figure of await page.locator('figure').all()) {
      const [control] = [
        ...(await figure.locator('[role=slider]:visible').all()),
        ...(await figure.locator('[type=range]:visible:enabled').all()),
      ];
      if (!control) continue;
      const name = `${await figure.getAttribute('aria-label')}, on \`${route}\``;
      results.push(await race(name, control, yardstick, results.length === 0 ? OPENING_ROUNDS : ROUNDS));
    }
    await Promise.all([page.close(), mafs.close()]);
  }

  const [opening] = results;
  const worst = greatest(results, ({ ratio }) => ratio) ?? opening;
  const over = results.filter(({ ratio }) => ratio > TARGETS.any);
  const middle = median(results, ({ ratio }) => ratio)?.toFixed(2);
  return [
    {
      what: 'Dragging the opening figure: main-thread time a move',
      target: `within ${TARGETS.opening}× of Mafs`,
      measured: inWords(opening),
      holds: opening.ratio <= TARGETS.opening,
    },
    {
      what: `The slowest of ${results.length} figures`,
      target: `within ${TARGETS.any}× of Mafs`,
      measured: `${inWords(worst)} (${worst.name}); ${over.length} over, and the median is ${middle}×`,
      holds: worst.ratio <= TARGETS.any,
    },
  ];
}
