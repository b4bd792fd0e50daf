// A page whose scripts are late, gone or too new for the browser.
import { routesOf } from '@/scripts/build/site-files';
import {
  PHONE,
  SCRIPTS,
  button,
  expect,
  open,
  openUnfolded,
  openWithoutScripts,
  pressTool,
  test,
  textbox,
} from './test';

const CONTROLS = ':is(button, input, select, textarea):enabled, [role=slider]';
const PAGES = routesOf('out').filter((route) => !route.startsWith('/embed/'));
const UPDATED = 'could not be loaded. The site has probably been updated';

test('a control is plainly off until its script has arrived, and then takes what is typed', async ({
  page,
}) => {
  const release = await openWithoutScripts(page, '/');
  const cell = textbox(page, 'Query matrix, row 1, column 1');
  await expect(cell).toBeDisabled();
  await expect(cell).toHaveCSS('opacity', '0.45');
  await expect(page.getByText('The controls are still loading')).toBeInViewport();
  release();
  await cell.fill('5');
  await expect(page.getByRole('status', { name: 'Query vector', exact: true })).toHaveText('(5, 3)');
  await expect(page.getByText('The controls are still loading')).toHaveCount(0);
});

test('no page has a control that is on without its scripts', { tag: '@sweep' }, async ({ page }) => {
  await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
  for (const route of [...PAGES, '/embed/three-maps/', '/embed/undo-a-map/']) {
    await page.goto(route);
    await expect(page.getByText('A script did not load'), route).toBeVisible();
    await expect(page.locator(CONTROLS).filter({ visible: true }), route).toHaveCount(0);
  }
});

test('only an old browser is told that it is too old', async ({ page }) => {
  const notice = page.getByText('This browser is too old');
  await open(page, '/learn/');
  await expect(notice).toBeHidden();
  await page.addInitScript(() => (CSS.supports = () => false));
  await open(page, '/tour/');
  await expect(notice).toBeInViewport();
});

test('after a new deployment, a missing script is named, and is not held against an answer', async ({
  page,
}) => {
  await open(page, '/embed/undo-a-map/');
  await pressTool(page, 'Share');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.route(SCRIPTS, (route) => route.fulfill({ status: 404 }));
  await page
    .getByRole('button', { name: /as PNG$/ })
    .first()
    .click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(UPDATED);
  await page.keyboard.press('Escape');

  for (const [index, entry] of ['1/2', '1/2', '0', 'sqrt(1)'].entries())
    await page.getByRole('textbox').nth(index).fill(entry);
  await button(page, 'Check').click();
  await expect(button(page, 'Reload the page')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(UPDATED);
  await expect(page.getByRole('main')).not.toContainText(/Not finished|connection/);
  await page.unroute(SCRIPTS);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload the page').click()]);
  await button(page, 'Check').click();
  await expect(page.getByText('Correct.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a sentence box grows with its text, and the type is not enlarged by the browser', async ({
    page,
  }) => {
    await open(page, '/gpt2/');
    const box = textbox(page, 'Sentence 1');
    await expect(box).toHaveCSS('field-sizing', 'fixed');
    await box.fill('The cat sat on the mat. '.repeat(4));
    expect(await box.evaluate((area) => area.scrollHeight - area.clientHeight)).toBe(0);
    // Safari knows only the prefixed property, and Chromium hides the prefix, so the file itself is read.
    const sheets = await page.evaluate(() =>
      Promise.all([...document.styleSheets].map(async ({ href }) => href && (await fetch(href)).text())),
    );
    expect(sheets.join()).toContain('-webkit-text-size-adjust:100%');
  });

  test('no field is small enough to make iOS zoom in', { tag: '@sweep' }, async ({ page }) => {
    for (const route of PAGES) {
      await openUnfolded(page, route);
      const small = await page
        .locator('select, textarea, input:read-write, [contenteditable=true]')
        .evaluateAll((fields) =>
          fields.flatMap((field) => {
            field.focus({ preventScroll: true });
            const isSmall = field.matches(':focus') && parseFloat(getComputedStyle(field).fontSize) < 16;
            return isSmall ? field.outerHTML.slice(0, 120) : [];
          }),
        );
      expect(small, route).toEqual([]);
    }
  });
});
