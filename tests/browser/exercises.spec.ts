import { readFileSync } from 'node:fs';
import { button, downloaded, expect, expectAccessible, open, openUnfolded, pressTool, test } from './test';

const KEY = 'qkv-atlas:progress:';
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const composition = (page) => page.locator('#compose-two-maps');

async function answer(exercise, entries) {
  for (const [index, entry] of entries.entries()) await exercise.getByRole('textbox').nth(index).fill(entry);
  await button(exercise, 'Check').click();
}

async function choose(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import progress').click(),
  ]);
  await chooser.setFiles(files);
}

test('the home page diagnoses the reversed order, helps, and remembers', async ({ page }) => {
  await openUnfolded(page, '/');
  const exercise = composition(page);
  const feedback = exercise.getByRole('status');
  await answer(exercise, ['2', '1']);
  await expect(feedback).toHaveText(/^Not finished/);
  await expect(exercise.getByText('the target')).toBeHidden();

  await answer(exercise, ['2', '1', '2', '2']);
  await expect(feedback).toHaveText(/^Not quite. The order is reversed/);
  await expect(exercise.getByText('the target')).toBeVisible();

  await button(exercise, 'Hint').click();
  await expect(exercise.getByText(/^Hint \d/)).toHaveCount(1);
  await button(exercise, 'Next hint').click();
  await button(exercise, 'Show solution').click();
  await expect(exercise.getByText('Solution.')).toBeVisible();

  await answer(exercise, ['1', '1,0', '2/2', 'sqrt(9)']);
  await expect(feedback).toHaveText(/^Correct/);
  await exercise.getByRole('textbox').first().fill('7');
  await expect(feedback).toBeEmpty();

  await page.reload();
  await expect(exercise.getByRole('textbox').first()).toHaveValue('7');
  await open(page, '/exercises/');
  await expect(composition(page)).toContainText('Solved with help');
});

test('every listed exercise stands in its chapter, and its frozen link still solves it @sweep', async ({
  page,
}) => {
  test.slow();
  const frozen = fixture('exercise-links-v1.json');
  await open(page, '/exercises/');
  const links = await page
    .locator('main li a')
    .evaluateAll((all) => all.map(({ pathname, hash }) => [pathname, hash.slice(1)]));
  expect(links.map(([, id]) => id)).toEqual(expect.arrayContaining(Object.keys(frozen)));

  for (const [path, id] of links) {
    if (new URL(page.url()).pathname !== path) await openUnfolded(page, path);
    const exercise = page.locator(`#${id}`);
    await expect(button(exercise, 'Check')).toBeVisible();
    if (!frozen[id]) continue;
    await page.evaluate((hash) => (location.hash = hash), frozen[id]);
    await expect(exercise.getByText('came with the link')).toBeVisible();
    await button(exercise, 'Check').click();
    await expect(exercise.getByRole('status')).toHaveText(/^(Correct|Compare)/);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`each kind is accessible and fits 320 px when wrong and helped, ${colorScheme} @sweep`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 700 });
    const frozen = fixture('exercise-links-v1.json');
    for (const [id, slip] of [
      ['compose-two-maps', 'r1c1=9'],
      ['fold-query-and-key', 'r1c1=9'],
      ['find-the-keys-of-head-three', 'r1c1=9'],
      ['shapes-through-c-attn', 'w=9'],
      ['draw-the-mask', 'r1c1=yes'],
      ['wire-cross-attention', 'q=encoder'],
      ['replace-with-the-identity', 'q-lost=role'],
      ['read-the-block', 'picks-checked=yes&answer.keys-matrix=9'],
    ]) {
      await open(page, `/embed/${id}/${frozen[id]}&answer.${slip}`);
      await expect(page.getByText('came with the link')).toBeVisible();
      await button(page, 'Check').click();
      await expect(page.getByRole('status')).toHaveText(/^Not quite/);
      await button(page, 'Hint').click();
      await expectAccessible(page, 'main');
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(320);
    }
  });
}

test('a shared draft opens on the bare page and leaves saved work alone', async ({ page }) => {
  await openUnfolded(page, '/');
  await answer(composition(page), ['1+1', '0,5']);
  await pressTool(composition(page), 'Share');
  const link = await page.getByRole('link', { name: 'Open the bare page' }).getAttribute('href');
  await page.keyboard.press('Escape');
  await answer(composition(page), ['8']);

  await open(page, link);
  const cells = page.getByRole('textbox');
  await expect(cells.nth(0)).toHaveValue('1+1');
  await expect(cells.nth(1)).toHaveValue('0,5');
  await cells.nth(0).fill('3');
  await button(page, 'Use my own work').click();
  await expect(cells.nth(0)).toHaveValue('8');
});

test('a practice link gives the same problem, and a bad one says what is wrong', async ({ page }) => {
  const { link, answer: expected } = fixture('practice-v1.json').find((problem) =>
    problem.link.includes('compose&level=3&seed=42'),
  );
  await open(page, `/exercises/${link}`);
  const practice = page.locator('#practice');
  await expect(practice.getByRole('heading')).toHaveText('Problem 42');
  await answer(practice, expected.match(/−?\d/g));
  await expect(practice.getByRole('status')).toHaveText(/^Correct/);
  await expect(practice).toContainText('1 solved at this level');

  await button(practice, 'Next problem').click();
  await page.reload();
  await expect(practice.getByRole('link')).toHaveAttribute('href', /#v=1&kind=compose&level=3&seed=43$/);

  await open(page, '/embed/practice/#v=1&kind=shape&level=7&seed=5');
  await expect(page.locator('main').getByRole('alert')).toContainText('level is “7”, not 1, 2 or 3');
  await expect(page.getByRole('textbox', { name: 'Shape of Q' })).toBeVisible();
});

test('a link with a draft can be followed twice', async ({ page }) => {
  await open(page, '/#v=1&exercise=compose-two-maps&answer.r1c1=5');
  const first = composition(page).getByRole('textbox').first();
  await expect(first).toHaveValue('5');
  await first.fill('6');
  await page.evaluate(() => Object.assign(document.createElement('a'), { href: location.hash }).click());
  await expect(first).toHaveValue('5');
});

test('two tabs follow each other and lose nothing', async ({ page, context }) => {
  const other = await context.newPage();
  await openUnfolded(page, '/');
  await open(other, '/');
  await answer(composition(page), ['1', '1', '1', '3']);
  await answer(other.locator('#find-the-key'), ['4', '2']);
  await expect(composition(other)).toContainText('Solved');
  await open(page, '/exercises/');
  await expect(page.getByText(/^2 of \d+ done/)).toBeVisible();
});

test('progress is imported, exported and reset, and a bad file changes nothing', async ({ page }) => {
  await open(page, '/exercises/');
  const buffer = Buffer.from(`\ufeff${JSON.stringify(fixture('progress-v1.json'))}`, 'utf16le');
  await choose(page, { name: 'saved-by-windows.json', mimeType: 'application/json', buffer });
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await choose(page, 'tests/fixtures/progress-v1.json');
  await expect(page.locator('#undo-a-map')).toContainText('Begun');
  await choose(page, { name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{"a":') });
  await expect(page.locator('main').getByRole('alert')).toContainText('“notes.json” was not imported');
  await expectAccessible(page, 'main');

  expect(JSON.parse(await downloaded(page, 'Export progress'))).toEqual(fixture('progress-v1.json'));

  await button(page, 'Reset progress').click();
  await button(page, 'Keep it').click();
  await expect(page.getByText(/^2 of \d+ done/)).toBeVisible();
  await button(page, 'Reset progress').click();
  await button(page, 'Reset everything').click();
  await page.reload();
  await expect(page.getByText(/^0 of \d+ done/)).toBeVisible();
});

test('Start again is undone after a reload, and an import keeps both drafts', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await openUnfolded(page, '/');
  const exercise = composition(page);
  const first = exercise.getByRole('textbox').first();
  await answer(exercise, ['9', '9', '9', '9']);
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  await button(exercise, 'Start again').click();
  await expect(first).toHaveValue('');
  await page.reload();
  await button(exercise, 'Undo').click();
  await expect(first).toHaveValue('9');
  await expect(button(exercise, 'Check')).toBeFocused();

  await open(page, '/exercises/');
  await choose(page, 'tests/fixtures/progress-v1.json');
  await page.getByText('1 exercise has more than one draft').locator('..').getByRole('link').click();
  await expect(first).toHaveValue('9');
  await button(exercise, 'Show the other draft').click();
  await expect(first).toHaveValue('1');
  await expectAccessible(page, '#compose-two-maps');
  await button(exercise, 'Discard this one').click();
  await expect(first).toHaveValue('9');
  await expect(button(exercise, 'Show the other draft')).toBeHidden();
});

test('an exercise in a frame exports its own work', async ({ page }) => {
  await page.route('/course-page', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe src="/embed/compose-two-maps/" width="900" height="900"></iframe>`,
    }),
  );
  await page.goto('/course-page');
  const frame = page.frameLocator('iframe');
  await frame.locator('html[data-ready]').waitFor({ state: 'attached' });
  await answer(frame, ['1', '1', '1', '3']);
  await expect(frame.getByText('saved apart')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(frame, 'Export progress').click(),
  ]);
  const { exercises } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(exercises['compose-two-maps'].standing).toBe('solved');
});

test('damaged and newer data is set aside with a notice', async ({ page }) => {
  const texts = { 'compose-two-maps': '{"version":1,"dr', 'undo-a-map': '{"version":2}' };
  await open(page, '/exercises/');
  await page.evaluate(
    ([key, all]) => Object.entries(all).forEach(([id, text]) => localStorage.setItem(key + id, text)),
    [KEY, texts],
  );
  await openUnfolded(page, '/');
  await expect(composition(page).getByRole('alert')).toContainText('set aside');
  await answer(composition(page), ['1', '1', '1', '3']);

  await open(page, '/exercises/');
  await expect(page.locator('main').getByRole('alert')).toContainText(
    'is damaged or comes from a newer version',
  );
  const kept = JSON.parse(await downloaded(page, 'Download it'));
  expect(Object.fromEntries(kept.map(({ id, text }) => [id, text]))).toEqual(texts);
});

for (const fault of ['blocked', 'full']) {
  test(`with storage ${fault}, an exercise works and says that it cannot save`, async ({ page }) => {
    await page.addInitScript((isBlocked) => {
      const refuse = () => {
        throw new DOMException('Refused');
      };
      if (isBlocked) Object.defineProperty(window, 'localStorage', { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, fault === 'blocked');
    await openUnfolded(page, '/');
    await answer(composition(page), ['1', '1', '1', '3']);
    await expect(composition(page).getByRole('status')).toHaveText(/^Correct/);
    await expect(composition(page).getByRole('alert')).toContainText('cannot save');
    await open(page, '/exercises/');
    await expect(page.locator('main').getByRole('alert')).toContainText('cannot save');
    await choose(page, 'tests/fixtures/progress-v1.json');
    await expect(page.getByText('was not imported')).toContainText('storage is blocked, or too full');
    // Where only the lasting storage is blocked, the tab has kept the solved exercise.
    await expect(page.getByText(new RegExp(`^${Number(fault === 'blocked')} of \\d+ done`))).toBeVisible();
  });
}
