// Most readers never download the whole model. Nothing that the site suggests to them is a dead end.
import {
  alertOn,
  button,
  downloadedJson,
  lookInto,
  openLab,
  openTab,
  output,
  sentence,
  settled,
  test,
} from '../gpt2/lab';
import { figureOn } from './figureOn';
import { PHONE, dragByMouse, expect, open } from './test';

const DRINK = 'When Mary and John went to the store, John gave a drink to';
const word = (page) => output(page, 'Likeliest next token');
const tip = (page) => page.getByRole('slider', { name: /^Tip of the query/ });
const offer = (page) => page.getByRole('button', { name: /^Load .* the light model/ });
const patterns = (page) => page.getByRole('group', { name: /^Every head/ }).locator('canvas');
const choose = (page, name, option) => page.getByRole('combobox', { name, exact: true }).selectOption(option);
const edits = (page) => page.getByRole('list', { name: 'Your edits' }).getByRole('listitem');

test('a recorded example outlasts Light, a download, its cancelling and a reload', async ({ page, hub }) => {
  async function expectExample() {
    await expect(word(page)).toHaveText('Mary');
    await expect(output(page, 'Sum of the votes')).toHaveText('+2.01');
    await expect(tip(page)).toBeVisible();
    await expect(page.getByText('Recorded from openai-community/gpt2')).toBeVisible();
  }
  hub.answer = (response) => response.writeHead(206).flushHeaders();
  await open(page, '/gpt2/');
  await page.getByRole('radio', { name: 'Light' }).check();
  await expect(offer(page)).toBeVisible();
  await expectExample();
  await offer(page).click();
  await expect(button(page, 'Cancel')).toBeVisible();
  await expectExample();
  await button(page, 'Cancel').click();
  await expect(page.getByText('The download was cancelled.')).toBeVisible();
  await expectExample();
  await expect(page).toHaveURL(/precision=light/);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expectExample();
  expect(await downloadedJson(page)).toMatchObject({ precision: 'exact', texts: [DRINK] });
});

test('any drag or key ends on a ring, and a suggested change keeps every tab', async ({ page, hub }) => {
  const degrees = page.getByRole('slider', { name: 'Rotation of edit 1' });
  await open(page, '/gpt2/');
  let former;
  for (const move of [() => dragByMouse(page, tip(page), -83, 47), () => tip(page).press('ArrowLeft')]) {
    await move();
    await expect(degrees).not.toHaveValue(former ?? '0');
    former = await degrees.inputValue();
    await settled(page);
    await expect(word(page)).toBeVisible();
  }
  await button(page, 'Remove edit 1').click();
  await button(page, 'Make it say John').press('Enter');
  await expect(word(page)).toHaveText('John');
  await expect(tip(page)).toBeVisible();
  await lookInto(page, 'writes');
  await expect(page.getByRole('table', { name: /^What the head adds/ })).toBeVisible();
  expect((await downloadedJson(page)).next[0][0].token).toBe(' John');
  await lookInto(page, 'weights');
  await expect(offer(page)).toBeVisible();
  expect(hub.requests).toEqual([]);
});

test('own sentences run at layer 0, and a file is offered only if it can be written', async ({
  page,
  hub,
}) => {
  await openLab(page, ['The cat sat on the dog'], '&layer=9&head=9&predict=1');
  await expect(patterns(page)).toHaveCount(12, { timeout: 60_000 });
  for (const name of ['Show layer 0, which needs no download', 'drag a real query']) {
    await page.getByRole('button', { name: /^Layer 9, head 9/ }).click();
    await expect(tip(page)).toHaveCount(0);
    await button(page, name).click();
    await expect(tip(page)).toBeVisible();
  }
  await expect(button(page, 'Download JSON')).toBeDisabled();

  // One sentence's next word is recorded, but the file would need the other's too.
  for (const layer of [9, 0]) {
    await openLab(page, [DRINK, 'The cat sat'], `&layer=${layer}&head=9&predict=1`);
    await expect(page.getByRole('heading', { name: `What does head ${layer}.9 do?` })).toBeVisible();
    await expect(word(page)).toHaveText('Mary');
    await expect(tip(page)).toBeVisible();
    await expect(button(page, 'Download JSON')).toBeDisabled();
  }
  await openTab(page, 'The projection');
  await settled(page);
  await page.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error('The disk is full.');
    };
  });
  await button(page, 'Download JSON').click();
  await expect(alertOn(page)).toHaveText('The file could not be written: The disk is full.');
  await sentence(page, 2).fill('The cat');
  await expect(alertOn(page)).toHaveCount(0);
  expect(hub.requests).toEqual([]);
});

test('edits outlast another model, an example and a reload', async ({ page }) => {
  await openLab(page, ['The cat sat'], '&layer=3&head=11&predict=1&edit=3.11:v:-1&edit=2.*:q:identity');
  await choose(page, 'Model', 'smollm2');
  await expect(page.getByText('Your 2 edits of GPT-2 are set aside')).toBeInViewport();
  await page.reload();
  await expect(page).toHaveTitle('The SmolLM2 lab · QKV Atlas');
  await button(page, 'Go back to GPT-2').click();
  await expect(page).toHaveTitle('The GPT-2 lab · QKV Atlas');
  await expect(edits(page)).toHaveCount(2);
  await choose(page, 'Examples', '1');
  await expect(page).toHaveURL(/slept(?!.*aside)/);
  await page.reload();
  await button(page, 'Bring back what you wrote').click();
  await expect(sentence(page)).toHaveValue('The cat sat');
  await expect(edits(page)).toHaveCount(2);
  await expect(page.getByRole('heading', { name: 'What does head 3.11 do?' })).toBeVisible();
});

test('a drag alone is brought back as an edit, and not as something written', async ({ page }) => {
  await open(page, '/gpt2/');
  await dragByMouse(page, tip(page), -83, 47);
  await expect(edits(page)).toHaveCount(1);
  await choose(page, 'Examples', '1');
  await expect(edits(page)).toHaveCount(0);
  await expect(button(page, 'Bring back what you wrote')).toHaveCount(0);
  await button(page, 'Bring back your edits').click();
  await expect(sentence(page)).toHaveValue(DRINK);
  await expect(edits(page)).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('a trailing space is pointed out in view, and removed', async ({ page }) => {
    await open(page, '/gpt2/');
    await sentence(page).fill(`${DRINK} `);
    await expect(button(page, 'Remove the space')).toBeInViewport();
    await button(page, 'Remove the space').tap();
    await expect(sentence(page)).toHaveValue(DRINK);
    await expect(word(page)).toHaveText('Mary');
  });

  test('a shared figure never shows its recording under the sender’s sentences', async ({ page }) => {
    const typed = { 'She sat by the river bank': 'The cat sat', 'She paid cash into the bank': 'A big cat' };
    await open(
      page,
      `/learn/inside-gpt2/#v=1&figure=one-word-two-sentences&live=1&typed=${encodeURIComponent(JSON.stringify(typed))}`,
    );
    const { root } = figureOn(page, 'one-word-two-sentences');
    await expect(sentence(root, 2)).toHaveValue('A big cat');
    await expect(root.getByRole('status', { name: 'Similarity' })).toBeVisible({ timeout: 60_000 });
    await expect(root.getByText('Live from GPT-2, layer 0.')).toBeVisible();
    await expect(root.getByRole('combobox', { name: 'Token' }).locator(':checked')).toHaveText('cat');

    await page.goto(
      `/learn/inside-gpt2/#v=1&figure=change-a-real-head&live=1&typed=${encodeURIComponent('{"The cat sat on the mat":"A big cat"}')}`,
    );
    const trial = figureOn(page, 'change-a-real-head').root;
    await expect(offer(trial)).toBeVisible();
    await expect(trial.getByText('The recording is of another text')).toBeInViewport();
    await expect(trial).not.toContainText('mice');
  });
});

test('every link into the lab opens on a result, or says that it needs a download @sweep', async ({
  page,
  hub,
}) => {
  const links = new Set();
  for (const path of [
    '/',
    '/teach/',
    '/learn/inside-gpt2/',
    '/learn/maps-to-words/',
    '/learn/composing-heads/',
    '/learn/learned-maps/',
    '/learn/todays-maps/',
  ]) {
    await open(page, path);
    const found = page.locator('a[href*="/gpt2/#"]').filter({ hasNotText: 'needs a download' });
    for (const href of await found.evaluateAll((all) => all.map(({ href }) => href))) links.add(href);
  }
  expect(links.size).toBeGreaterThan(8);
  for (const link of links) {
    await page.goto('/learn/');
    await open(page, link);
    if (link.includes('view=compare')) await expect(output(page, 'Similarity')).toBeVisible();
    else await settled(page);
    await expect(page.getByText('This waits for the model'), link).toHaveCount(0);
  }
  expect(hub.requests).toEqual([]);
});
