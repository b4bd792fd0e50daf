import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** Every browser test fails on an uncaught error in the page, and on any request that leaves loopback. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', 'localhost', 'classroom.test'].includes(hostname)) {
        faults.push(`Request left loopback: ${request.url()}`);
      }
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Opens a page and waits until its scripts have taken over. */
export async function open(page, path) {
  await page.goto(path);
  await page.locator('html[data-ready]').waitFor({ state: 'attached' });
}

/** Opens a chapter with its "Going further" sections unfolded. */
export async function openUnfolded(page, path) {
  await open(page, path);
  await page
    .locator('main > details[id]')
    .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
}

/** Runs axe on the page, or on one part of it. It describes only what fails, and in the page itself, which is much quicker. */
export async function expectAccessible(page, part = 'html') {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.include(part).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const textbox = (scope, name) => scope.getByRole('textbox', { name, exact: true });

/** Opens every Tools button in the scope, and gives the first tool of this name. */
export async function tool(scope, name) {
  const found = button(scope, name).first();
  await expect(async () => {
    await scope
      .locator('[aria-label=Tools][aria-expanded=false]')
      .evaluateAll((all) => all.forEach((each) => each.click()));
    await expect(found).toBeVisible({ timeout: 500 });
  }).toPass();
  return found;
}

export async function pressTool(scope, name) {
  await (await tool(scope, name)).click();
}

export async function paste(locator, text, times = 1) {
  await locator.focus();
  await locator.evaluate(
    (input, [part, count]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', part.repeat(count));
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    [text, times],
  );
}

/** The bytes of the file that a button saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function dragByMouse(page, locator, dx, dy) {
  const { x, y } = await centreOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 6 });
  await page.mouse.up();
}

export async function dragByTouch(page, locator, dx, dy) {
  const { x, y } = await centreOf(locator);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (let step = 1; step <= 6; step++) {
    const touchPoints = [{ x: x + (dx * step) / 6, y: y + (dy * step) / 6 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  // A finger lifted at speed is a fling, and the browser takes the next tap for the one that stops it.
  await page.waitForTimeout(150);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** How many pixels one unit measures, in the plane that holds this handle. */
export async function pixelsPerUnit(handle) {
  return handle.evaluate((element) => {
    const plane = element.closest('[data-plane-span]');
    return plane.getBoundingClientRect().width / Number(plane.dataset.planeSpan);
  });
}

/** The drag, in pixels, that takes a handle to the far side of the origin. */
export async function halfTurnOf(handle) {
  const [x, y] = (await handle.getAttribute('aria-valuetext')).replaceAll('−', '-').match(/-?[\d.]+/g);
  const unit = await pixelsPerUnit(handle);
  return [-2 * x * unit, 2 * y * unit];
}

export const SCRIPTS = '**/_next/**/*.js';

/** Opens a page with its scripts held back, and gives a way to let them through. */
export async function openWithoutScripts(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(SCRIPTS, (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.getByText('The controls are still loading').waitFor();
  return release;
}
