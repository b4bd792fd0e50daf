// Every page under a browser's translator: prose is translated, tokens and mathematics are not, and numbers stay live.
import { routesOf } from '@/scripts/build/site-files';
import { button, expect, open, openWithoutScripts, test } from './test';
import { startTranslating } from './translator';
import { workEveryControl } from './workEveryControl';

/** Words that stand alone only where they are tokens. */
const TOKENS = /^(cow|cat|duck|pond|moo|meow|quack|sat|slept|tired|Mary|John|bank|river|mat|noir|chat|lamp)$/;

async function expectUnharmed(page) {
  const { faults, translated } = await page.evaluate(() => ({
    faults: [...window.translator.faults],
    translated: [...window.translator.translated],
  }));
  expect(faults).toEqual([]);
  expect(translated.filter(([text]) => TOKENS.test(text))).toEqual([]);
  await expect(page.getByText(/stopped working/i)).toHaveCount(0);
}

test('numbers stay live, feedback is translated, and tokens are not', async ({ page }) => {
  await open(page, '/');
  await page.evaluate(startTranslating);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^[^a-z]+$/);
  const figure = page.locator('#figure-model-in-the-plane');
  await figure.getByRole('combobox', { name: 'Animal' }).selectOption('duck');
  await expect(figure).toContainText(/xduck\s*=\s*\(1, −3\)/);
  await button(page.locator('#make-the-cow-quack'), 'CHECK').click();
  await expect(page.locator('#make-the-cow-quack')).toContainText('NOTHING HAS CHANGED YET');
  await expectUnharmed(page);
});

test('a page that is translated before its scripts arrive still starts', async ({ page }) => {
  const release = await openWithoutScripts(page, '/embed/three-maps/');
  await page.evaluate(startTranslating);
  // React reports that the text is not what it exported, and draws the page afresh.
  await page.evaluate(() =>
    addEventListener('error', (event) => /#418/.test(event.message) && event.preventDefault()),
  );
  release();
  await page.getByRole('textbox', { name: 'Query matrix, row 1, column 1' }).fill('5');
  await expect(page.getByRole('status', { name: 'Query vector', exact: true })).toHaveText('(5, 3)');
});

for (const route of routesOf('out').filter((each) => !each.startsWith('/embed/')))
  test(`every control of ${route} works when translated`, { tag: '@sweep' }, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, route);
    await page.evaluate(startTranslating);
    // Each part by itself first, since only a few controls of one name are used at a time.
    for (const part of await page
      .locator('main figure, main section:not(:has(figure, section))')
      .elementHandles())
      await part.evaluate(workEveryControl);
    await page.locator('main').evaluate(workEveryControl);
    await expectUnharmed(page);
  });
