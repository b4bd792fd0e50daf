// What the Share menu hands out: links, embeds and pictures.
import { downloaded, expect, open, pressTool, test, textbox } from './test';
import { textFaults } from './textFaults';

const CHAPTER_7 = '/learn/inside-gpt2/';

async function share(scope, page, name) {
  await pressTool(scope, 'Share');
  const value = await page.getByRole('dialog').getByRole('textbox', { name }).inputValue();
  await expect(page.getByRole('dialog').getByText(name)).not.toHaveCSS('font-family', /monospace/);
  await page.keyboard.press('Escape');
  return value;
}

async function embedIn(page, snippet) {
  const body = `<!doctype html><div style="width: 900px">${snippet}</div>`;
  await page.route('/course-page', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/course-page');
  const frame = page.frameLocator('iframe');
  await frame.locator('html[data-ready]').waitFor({ state: 'attached' });
  return frame;
}

/** How much of the picture, from 0 to 1, differs plainly from a screenshot of the element that it shows. */
async function unlikeness(page, png, element) {
  const files = [png, await element.screenshot()].map((file) => file.toString('base64'));
  return page.evaluate(async (encoded) => {
    const [saved, shot] = await Promise.all(
      encoded.map(async (file) =>
        createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob()),
      ),
    );
    const margin = (20 * saved.width) / (shot.width + 40);
    const [width, height] = [shot.width >> 3, shot.height >> 3];
    const [ours, theirs] = [
      [saved, margin],
      [shot, 0],
    ].map(([image, inset]) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.imageSmoothingQuality = 'high';
      context.drawImage(
        image,
        inset,
        inset,
        image.width - 2 * inset,
        image.height - 2 * inset,
        0,
        0,
        width,
        height,
      );
      return context.getImageData(0, 0, width, height).data;
    });
    return ours.filter((value, index) => Math.abs(value - theirs[index]) > 24).length / ours.length;
  }, files);
}

test('a live sentence travels in the link, into the embed, and back by its credit', async ({
  page,
  context,
}) => {
  await open(page, `${CHAPTER_7}#v=1&figure=head-in-the-plane&head=0.2`);
  const figure = page.locator('#figure-head-in-the-plane');
  await figure.getByRole('switch', { name: 'Run live' }).click();
  await textbox(figure, 'Sentence 1').fill('The dog & the cat');
  expect(await share(figure, page, /^Link/)).toMatch(/&live=1&typed=.*The%20dog%20%26%20the%20cat/);

  const frame = await embedIn(page, await share(figure, page, /^Embed code/));
  await expect(textbox(frame, 'Sentence 1')).toHaveValue('The dog & the cat');
  await textbox(frame, 'Sentence 1').fill('The cat');
  const [site] = await Promise.all([
    context.waitForEvent('page'),
    frame.getByRole('link', { name: 'QKV Atlas' }).click(),
  ]);
  await expect(textbox(site, 'Sentence 1')).toHaveValue('The cat');
  await expect(site.locator('#figure-head-in-the-plane')).toContainText('Live from GPT-2, layer 0, head 2');
  expect(new URL(site.url()).pathname).toBe(CHAPTER_7);
});

test('the credit of an embedded exercise or playground carries what was entered', async ({ page }) => {
  const credit = page.getByRole('link', { name: 'QKV Atlas' });
  await open(page, '/embed/compose-two-maps/');
  await page.getByRole('textbox').first().fill('5');
  await expect(credit).toHaveAttribute('href', '/#v=1&exercise=compose-two-maps&answer.r1c1=5');
  await open(page, '/embed/playground/#v=1&x=1,2');
  await textbox(page, 'Input vector, entry 1').fill('5');
  await expect(credit).toHaveAttribute('href', /^\/playground\/#v=1&x=5,2&/);
});

test('an embed fits any column, and one with too little height is drawn smaller', async ({ page }) => {
  await open(page, '/learn/queries-keys-values/');
  const frame = await embedIn(page, await share(page.locator('#figure-whole-head'), page, /^Embed code/));
  const overflow = () =>
    frame
      .locator('html')
      .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
  const resize = (selector, style) =>
    page.locator(selector).evaluate((element, sizes) => void Object.assign(element.style, sizes), style);

  for (const width of [320, 500, 700, 899, 900, 1200]) {
    await resize('div', { width: `${width}px` });
    await expect.poll(() => frame.locator('html').evaluate(() => innerWidth)).toBe(width);
    await expect.poll(overflow, { message: `${width} px` }).toEqual([0, 0]);
    await expect(frame.getByRole('main')).toHaveCSS('scale', 'none');
    expect(await textFaults(frame.getByRole('main'))).toEqual([]);
  }

  await resize('div', { width: '899px' });
  await resize('iframe', { height: '617px' });
  await expect(frame.getByRole('main')).toHaveCSS('scale', /^0\.\d/);
  await expect.poll(overflow).toEqual([0, 0]);
});

test('a figure, a table and a heatmap are saved as they look', async ({ page }) => {
  const tokens = '1,2;0,1;-1,1;2,0;1,-1;0,-2;1,1;-2,0;2,1';
  const cases = {
    'One word in two sentences': ['/embed/one-word-two-sentences/', '[data-stage]'],
    'Attention weights, the table': ['/playground/#v=1', 'table[aria-label="Attention weights"]'],
    Scores: [`/playground/#v=1&x=${tokens}`, 'div:has(> [aria-label=Scores])'],
  };
  for (const [name, [address, selector]] of Object.entries(cases)) {
    await open(page, address);
    await pressTool(page, 'Share');
    const png = await downloaded(page, `${name} as PNG`);
    await page.keyboard.press('Escape');
    expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20)), name).toBeGreaterThan(1000);
    expect(await unlikeness(page, png, page.locator(selector)), name).toBeLessThan(0.02);
  }
});

test('a text too long for a link is written nowhere, and Share says so', async ({ page }) => {
  await open(page, '/embed/head-in-the-plane/#v=1&head=0.2&live=1');
  const text = '猫'.repeat(30_000);
  await textbox(page, 'Sentence 1').fill(text);
  await expect(page).toHaveURL(/live=1$/);
  await page.evaluate(() => (location.hash = 'top'));
  expect(await page.evaluate(() => JSON.stringify(sessionStorage).length)).toBeLessThan(200);
  expect((await textbox(page, 'Sentence 1').inputValue()).length).toBe(text.length);
  await pressTool(page, 'Share');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('250,000 characters');
});
