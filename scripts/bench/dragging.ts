// Main-thread work a frame, from Chromium's own trace, while a handle or slider of each figure is dragged.
import { type Browser, type CDPSession, type Locator, expect } from '@playwright/test';
import { bisectRight, greatest, median, quantile } from 'd3-array';
import type { Measurement } from './measure';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: the start, the length by the clock, and the length in the thread's own processor time. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Milliseconds a frame, at the 95th percentile. The clock also runs while other threads have the cores. */
interface Work {
  clock: number;
  processor: number;
}

const MARK_FRAMES = "(function mark() { performance.mark('drag-frame'); requestAnimationFrame(mark); })()";
/** The least that a figure could do, with no library: it shows how much of a figure's cost is the machine's. */
const BARE_FIGURE = `<main><input type="range" aria-valuetext="50"><svg><line y2="99" stroke="red" /></svg><output></output></main>
<script>oninput = ({ target }) => {
  document.querySelector('line').setAttribute('x2', target.value);
  target.ariaValueText = document.querySelector('output').value = target.value;
}</script>`;
const MOVES = 60;
const TARGETS = [
  { slowdown: 1, milliseconds: 8 },
  { slowdown: 4, milliseconds: 33 },
];

/** All the tasks from one frame up to the next: script, style, layout and paint. */
function workPerFrame(events: readonly TraceEvent[], length: 'dur' | 'tdur'): number {
  const marks = events.filter(({ name }) => name === 'drag-frame').sort((a, b) => a.ts - b.ts);
  const ends = marks.map(({ ts }) => ts);
  const frames = marks.map(() => 0);
  for (const event of events) {
    const { name, pid, tid, ts, dur = 0 } = event;
    const frame = bisectRight(ends, ts + dur) - 1;
    if (name === 'RunTask' && pid === marks[0].pid && tid === marks[0].tid && frame >= 0)
      frames[frame] += (event[length] ?? 0) / 1000;
  }
  return quantile(frames.slice(0, -1), 0.95) ?? Infinity;
}

async function drag(browser: Browser, session: CDPSession, control: Locator): Promise<Work> {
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
  const value = (await control.getAttribute('aria-valuetext')) ?? '';
  await page.mouse.move(x + 60, y + 30);
  await page.mouse.up();
  await expect(control, 'A drag that moves nothing measures nothing.').not.toHaveAttribute(
    'aria-valuetext',
    value,
  );
  return {
    clock: workPerFrame(trace.traceEvents, 'dur'),
    processor: workPerFrame(trace.traceEvents, 'tdur'),
  };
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
    const results: { name: string; work: Work }[] = [];
    for (const route of routes) {
      await page.goto(siteUrl + route, { waitUntil: 'networkidle' });
      await page.locator('html[data-ready]').waitFor({ state: 'attached' });
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      for (const figure of await page.locator('figure').all()) {
        const [control] = [
          ...(await figure.locator('[role=slider]:visible').all()),
          ...(await figure.locator('[type=range]:visible:enabled').all()),
        ];
        if (control)
          results.push({
            name: `${await figure.getAttribute('aria-label')}, on ${route}`,
            work: await drag(browser, session, control),
          });
      }
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    await page.goto(`data:text/html,${encodeURIComponent(BARE_FIGURE)}`);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const bare = await drag(browser, session, page.locator('input'));
    await page.close();

    const summary = (by: keyof Work): string => {
      const worst = greatest(results, ({ work }) => work[by]);
      const over = results.filter(({ work }) => work[by] > milliseconds);
      const middle = median(results, ({ work }) => work[by]);
      return `${over.length} of ${results.length} figures over, median ${middle?.toFixed(1)} ms, the first ${results[0]?.work[by].toFixed(1)} ms, worst ${worst?.work[by].toFixed(1)} ms (${worst?.name}), a bare page ${bare[by].toFixed(1)} ms`;
    };
    measurements.push({
      what: `Dragging, main-thread work a frame, 95th percentile${slowdown > 1 ? `, CPU slowed ${slowdown}×` : ''}`,
      target: `${milliseconds} ms`,
      measured: `By the clock: ${summary('clock')}. In processor time: ${summary('processor')}`,
      holds: results.length > 0 && results.every(({ work }) => work.clock <= milliseconds),
    });
  }
  return measurements;
}
