// A saved picture says what the page says. It is drawn from a copy of the figure, and these tests read that copy.
import { routesOf } from '@/scripts/build/site-files';
import { PHONE, button, expect, open, pressTool, test } from './test';
import { textFaults } from './textFaults';
import { workEveryControl } from './workEveryControl';

const EIGHT_TOKENS = '/playground/#v=1&x=1,2;0,1;-1,1;2,0;1,-1;0,-2;1,1;-2,0';
const DEVICES = {
  laptop: [
    { viewport: { width: 1280, height: 720 } },
    'Our extraordinary international conversations sometimes surprise unprepared reporters',
  ],
  phone: [PHONE, 'The dog bit two of the old reporters'],
};

const controlsIn = (root) =>
  root.evaluate((element) =>
    [...element.querySelectorAll('select, input, textarea')]
      .filter((control) => !control.closest('dialog'))
      .map((control) => [control.selectedOptions?.[0]?.text ?? control.value, control.checked]),
  );

/** Saves a picture, and then puts the copy that it was drawn from in the page's place. */
async function showCopy(page, name) {
  await page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
    Object.defineProperty(HTMLImageElement.prototype, 'src', {
      set(address) {
        if (address.startsWith('data:image/svg')) window.drawn = address;
        set.call(this, address);
      },
    });
  });
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).first().click()]);
  const markup = await page.evaluate(async () => (await fetch(window.drawn)).text());
  await page.goto('about:blank');
  await page.setViewportSize({ width: 2500, height: 900 });
  await page.evaluate(async (text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    const frame = document.createElement('main');
    frame.style.cssText = `position: absolute; inset: 0; width: ${svg.getAttribute('width')}px; height: ${svg.getAttribute('height')}px; overflow: hidden`;
    frame.append(...svg.querySelector('foreignObject').children);
    document.body.append(...svg.querySelectorAll('style'), frame);
    await document.fonts.ready;
  }, markup);
  return page.locator('main');
}

async function expectTruePicture(page, stage, name = /as PNG$/) {
  await pressTool(page, 'Share');
  const controls = await controlsIn(stage);
  const copy = await showCopy(page, name);
  expect(await controlsIn(copy)).toEqual(controls);
  expect(await textFaults(copy)).toEqual([]);
}

test('a picture has the chosen option, and all of a two-line explanation', async ({ page }) => {
  await open(page, '/embed/your-model/');
  await page.getByRole('combobox', { name: 'Model' }).selectOption({ index: 2 });
  await expectTruePicture(page, page.locator('[data-stage]'));
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, '/embed/model-in-the-plane/');
  await page.getByRole('radio', { name: '4 Answer' }).check();
  await expectTruePicture(page, page.locator('[data-stage]'));
});

for (const [device, [settings, sentence]] of Object.entries(DEVICES))
  test.describe(`on a ${device}`, () => {
    test.use(settings);
    test('a table that scrolls on the page is whole in full screen and in a picture', async ({ page }) => {
      await open(page, `${EIGHT_TOKENS}&name=${sentence.replaceAll(' ', '&name=')}`);
      const figure = page.getByRole('figure', { name: 'Attention' });
      await expect(figure.getByRole('columnheader', { name: 'reporters' })).toHaveCount(2);
      expect((await textFaults(figure)).join()).toContain('cut: ');
      await pressTool(figure, 'Full screen');
      await expect.poll(() => textFaults(figure)).toEqual([]);
      await button(figure, 'Leave full screen').click();
      await expectTruePicture(page, figure.locator('[data-stage]'), 'Attention as PNG');
    });
  });

for (const address of routesOf('out').filter((route) => route.startsWith('/embed/')))
  test(
    `the picture of ${address} is true after every control is used`,
    { tag: '@sweep' },
    async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await open(page, address);
      await page.locator('main').evaluate(workEveryControl);
      await page.keyboard.press('Escape');
      if (address.includes('three-maps')) await expect(page.getByText('Computed here')).toBeVisible();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
      await expectTruePicture(page, page.locator('[data-stage]').first());
    },
  );
