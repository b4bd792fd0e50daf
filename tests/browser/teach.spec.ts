import { routesOf } from '@/scripts/build/site-files';
import { dragByMouse, expect, expectAccessible, open, pixelsPerUnit, pressTool, test } from './test';

const EMBEDS = routesOf('out').filter((route) => route.startsWith('/embed/'));

test('a figure’s link and its embed code both carry its state', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('textbox', { name: 'Query matrix, row 1, column 2' }).fill('-1/2');
  await pressTool(page, 'Share');
  const dialog = page.getByRole('dialog');
  await expectAccessible(page, 'dialog');
  const [link, snippet] = await Promise.all(
    [/^Link/, /^Embed code/].map((name) => dialog.getByRole('textbox', { name }).inputValue()),
  );

  await open(page, '/learn/');
  await open(page, link);
  await expect(page.getByRole('status', { name: 'Query vector' })).toHaveText('(0, 3)');

  await page.route('/course-page', (route) => route.fulfill({ contentType: 'text/html', body: snippet }));
  await page.goto('/course-page');
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('status', { name: 'Query vector' })).toHaveText('(0, 3)');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  expect(await frame.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
});

test('a damaged link opens what it can and names the rest', async ({ page }) => {
  await open(page, '/embed/three-maps/#v=1&x=2,2&wk=1,2,3');
  await expect(page.getByRole('status', { name: 'Query vector' })).toHaveText('(2, 4)');
  await expect(page.getByRole('figure').getByRole('alert')).toContainText('The link’s wk is');
});

test('a figure goes full screen, larger, and can still be dragged', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, '/#two-steps-make-one-map');
  const figure = page.getByRole('figure', { name: 'Two steps, one map' });
  const result = figure.getByRole('status', { name: 'Start' });
  const heightOfType = async () => (await result.boundingBox()).height;
  const usual = await heightOfType();

  await pressTool(figure, 'Full screen');
  await expect.poll(heightOfType).toBeGreaterThan(1.7 * usual);
  const handle = figure.getByRole('slider');
  await dragByMouse(page, handle, await pixelsPerUnit(handle), 0);
  await expect(result).toHaveText('(2, 1)');

  await page.keyboard.press('Escape');
  await expect.poll(heightOfType).toBeCloseTo(usual, 0);
  await expect(page.locator('[inert]')).toHaveCount(0);
});

test(
  'every figure and exercise has a bare page, and the teaching page lists them all',
  { tag: '@sweep' },
  async ({ page }) => {
    test.slow();
    await open(page, '/teach/');
    const listed = await page
      .locator('details:not([id]) a')
      .evaluateAll((links) => links.map(({ pathname }) => pathname));
    expect(listed.toSorted()).toEqual(EMBEDS.toSorted());

    for (const address of EMBEDS) {
      await open(page, address);
      await expect(page.getByRole('button', { name: /^(Tools|Share)$/ }).first(), address).toBeVisible();
      await expect(page.locator('main [role=alert]'), address).toHaveCount(0);
    }
  },
);

test('a worksheet follows its seed, and prints without its key', async ({ page }) => {
  await open(page, '/teach/');
  const [sheet, key] = ['Questions', 'Answer key'].map((name) => page.getByRole('region', { name }));
  await expect(key).toHaveCount(0);
  await page.getByRole('switch', { name: 'Show the key' }).click();
  await expect(key.getByRole('listitem')).toHaveCount(12);
  const first = await sheet.getByRole('list').textContent();
  await page.getByRole('button', { name: 'Another sheet' }).click();
  await expect(sheet.getByRole('list')).not.toHaveText(first);
  const second = await sheet.textContent();

  await page.getByRole('textbox', { name: 'Seed' }).fill('12,345');
  await expect(sheet).toContainText('sheet 12345');
  await page.getByRole('textbox', { name: 'Seed' }).fill('two');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('whole number');
  await open(page, '/learn/');
  await open(page, '/teach/#v=1&seed=2');
  await expect(key.getByRole('listitem')).toHaveCount(8);
  expect(second).toContain(await sheet.textContent());

  await page.evaluate(() => (window.print = () => undefined));
  await page.getByRole('button', { name: 'Print the sheet' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['Queries, keys and values: sheet 2']);
  await page.emulateMedia({ media: 'screen' });

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('radio', { name: '12' }).check();
  await page.getByRole('button', { name: 'Copy the students’ link' }).click();
  await open(page, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(sheet).toHaveText(second);
  await expect(key).toHaveCount(0);
});

test('an exercise goes full screen, larger, and is answered there', async ({ page }) => {
  await open(page, '/embed/compose-two-maps/');
  const cells = page.getByRole('textbox');
  const before = await cells.first().boundingBox();
  await pressTool(page, 'Full screen');
  await expect
    .poll(async () => (await cells.first().boundingBox()).width)
    .toBeGreaterThan(1.2 * before.width);
  for (const [index, entry] of [...'1113'].entries()) await cells.nth(index).fill(entry);
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(page.getByRole('status')).toHaveText(/^Correct/);
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 0.99 });
});
