// Main-thread work a frame, from Chromium's own trace, while a handle or slider of each figure is dragged.
import type { Browser, CDPSession, Locator } from '@playwright/test';
import { bisectRight, greatest, quantile } from 'd3-array';
import type { Measurement } from './measure';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Both in microseconds. */
  ts: number;
  dur?: number;
}

const MARK_FRAMES = "(function mark() { performance.mark('drag-frame'); requestAnimationFrame(mark); })()";
const MOVES = 60;
const TARGETS = [
  { slowdown: 1, milliseconds: 8 },
  { slowdown: 4, milliseconds: 33 },
];

/** All the tasks from one frame up to the next: script, style, layout and paint. */
function workPerFrame(events: readonly TraceEvent[]): number[] {
  const marks = events.filter(({ name }) => name === 'drag-frame').sort((a, b) => a.ts - b.ts);
  const ends = marks.map(({ ts }) => ts);
  const frames = marks.map(() => 0);
  for (const { name, pid, tid, ts, dur = 0 } of events) {
    const frame = bisectRight(ends, ts + dur) - 1;
    if (name === 'RunTask' && pid === marks[0].pid && tid === marks[0].tid && frame >= 0)
      frames[frame] += dur / 1000;
  }
  return frames.slice(0, -1);
}

async function drag(browser: Browser, session: CDPSession, control: Locator): Promise<number> {
  const page = control.page();
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const box = await control.boundingBox();
  if (!box) throw new Error('The control to drag is not on the page.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  for (let move = 1; move <= MOVES; move++) {
    const angle = (4 * Math.PI * move) / MOVES;
    const to = { x: x + 60 * Math.sin(angle), y: y + 30 * (1 - Math.cos(angle)) };
    // Playwright's own mouse runs a script in the page on each move, which would be counted too.
    await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...to });
  }
  const trace = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  await page.mouse.up();
  return quantile(workPerFrame(trace.traceEvents), 0.95) ?? Infinity;
}

export async function benchDragging(
  browser: Browser,
  siteUrl: string,
  routes: readonly string[],
): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { slowdown, milliseconds } of TARGETS) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.addInitScript(MARK_FRAMES);
    const session = await page.context().newCDPSession(page);
    const results: { name: string; work: number }[] = [];
    for (const route of routes) {
      await page.goto(siteUrl + route, { waitUntil: 'networkidle' });
      await page.locator('html[data-ready]').waitFor({ state: 'attached' });
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      const figures = await page.locator('figure').all();
      for (const figure of figures.length > 0 ? figures : [page.locator('main')]) {
        const [control] = [
          ...(await figure.locator('[role=slider]:visible').all()),
          ...(await figure.locator('[type=range]:visible:enabled').all()),
        ];
        if (control)
          results.push({
            name: (await figure.getAttribute('aria-label')) ?? route,
            work: await drag(browser, session, control),
          });
      }
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    await page.close();
    const worst = greatest(results, ({ work }) => work) ?? { name: 'nothing to drag', work: Infinity };
    const over = results.filter(({ work }) => work > milliseconds);
    measurements.push({
      what: `Dragging, main-thread work a frame, 95th percentile${slowdown > 1 ? `, CPU slowed ${slowdown}×` : ''}`,
      target: `${milliseconds} ms`,
      measured: `${over.length} of ${results.length} figures over; worst ${worst.work.toFixed(1)} ms (${worst.name}); median figure ${quantile(results, 0.5, ({ work }) => work)?.toFixed(1)} ms`,
      holds: over.length === 0 && results.length > 0,
    });
  }
  return measurements;
}
