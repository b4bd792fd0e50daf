// The lab's three questions. The expected figures are PyTorch's: see tests/fixtures/gpt2/.
import { readFileSync } from 'node:fs';
import {
  alertOn,
  button,
  downloadedJson,
  lookInto,
  openLab,
  openPanel,
  openTab,
  output,
  sentence,
  settled,
  test,
} from '../gpt2/lab';
import { pytorchHeads } from '../gpt2/reference';
import { figureOn } from './figureOn';
import { PHONE, dragByMouse, dragByTouch, expect, expectAccessible, halfTurnOf, open } from './test';

const pytorch = JSON.parse(readFileSync(new URL('../fixtures/gpt2/insights.json', import.meta.url), 'utf8'));
const [DRINK, COLOURS] = pytorchHeads;
const percent = (fraction) => `${Math.round(100 * fraction)}%`;
const word = (page) => output(page, 'Likeliest next token');
const tip = (page) => page.getByRole('slider', { name: 'Tip of the query of “to”' });
const head = (page, layer, index) =>
  page.getByRole('button', { name: new RegExp(`^Layer ${layer}, head ${index}\\b`) });
const ranking = (page) => page.getByRole('list', { name: 'The strongest heads' }).locator('strong');
const show = (page, shade) => page.getByRole('combobox', { name: 'Show' }).selectOption(shade);

function strongest(values) {
  const order = [...values.keys()].sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]));
  return order.slice(0, 3).map((at) => `${Math.floor(at / 12)}.${at % 12}`);
}

test('it opens alive, and a half turn of 9.9 changes the word with no model', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '/gpt2/');
  await expect(word(page)).toHaveText('Mary');
  await expect(page.getByText('Recorded from openai-community/gpt2')).toBeVisible();

  await dragByMouse(page, tip(page), ...(await halfTurnOf(tip(page))));
  await expect(word(page)).toHaveText('them');
  await expect(page).toHaveURL(/edit=9\.9:q:plane:-1,0;0,-1/);
  const [[them, mary]] = (await downloadedJson(page)).next;
  expect([them, mary]).toMatchObject([
    { token: ' them', probability: expect.closeTo(0.3066, 3) },
    { token: ' Mary', probability: expect.closeTo(0.2371, 3) },
  ]);
  await expect(page.getByRole('definition').first()).toContainText(DRINK.continuation);
  await expect(page.getByRole('definition').last()).toContainText('them');

  await page.getByRole('switch', { name: 'Drag between the rings' }).click();
  // Off the marks the pattern still follows, and no recorded word is passed off as this drag's.
  const read = page.getByRole('radiogroup', { name: 'Who is read' });
  const before = await read.textContent();
  const plane = await read.boundingBox();
  await dragByMouse(page, tip(page), 40, -40);
  await expect(read).not.toHaveText(before);
  await expect(page.getByRole('button', { name: /^Load .* the light model/ })).toBeVisible();
  await expect(word(page)).toHaveCount(0);
  expect((await read.boundingBox()).y, 'The offer must not move what is dragged.').toBeCloseTo(plane.y, 0);
  await expect(alertOn(page)).toHaveCount(0);
  await button(page, 'Remove edit 1').click();
  await expect(word(page)).toHaveText('Mary');
  await button(page, 'Undo').click();
  await expect(page.getByRole('list', { name: 'Your edits' })).toContainText('in its plane');
  expect(fetched.filter((url) => /\/weights\/.*\.bin/.test(url))).toEqual([]);
});

test('heads are ranked as PyTorch ranks them and reached by key, and the link holds the view', async ({
  page,
}) => {
  await open(page, '/gpt2/');
  await show(page, 'reading');
  await expect(ranking(page)).toHaveText(strongest(DRINK.lastReadsSecond));
  await show(page, 'induction');
  await expect(ranking(page)).toHaveText(strongest(DRINK.habits.induction));
  await show(page, 'pattern');
  await expect(page.getByRole('group', { name: /^Every head/ }).locator('canvas')).toHaveCount(144);
  await show(page, 'silence');
  await expect(ranking(page)).toHaveText(strongest(DRINK.silenced.map((chance) => chance - 0.446)));

  await head(page, 9, 9).press('ArrowDown');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(head(page, 10, 7)).toBeFocused();
  await lookInto(page, 'writes');
  await expect(page).toHaveURL(/layer=10&head=7&predict=1&tab=writes&shade=silence&key=1&word=5335/);
  await page.reload();
  await expect(
    page
      .getByRole('table', { name: /^What the head adds/ })
      .getByRole('row')
      .last(),
  ).toHaveText(/^Mary−2\.0/);
  await expect(head(page, 10, 7)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
});

test('a head’s tabs compute from the starter set, and never under another layer’s name', async ({
  page,
  hub,
}) => {
  await openLab(page, ['The cat sat on the mat'], '&head=2');
  await expect(output(page, 'Share of the scores kept')).toContainText(percent(pytorch.share['0.2']), {
    timeout: 60_000,
  });
  await lookInto(page, 'weights');
  await expect(output(page, 'Rank')).toHaveText('64', { timeout: 60_000 });
  await page.getByRole('slider', { name: 'Number' }).fill('1');
  await expect(output(page, 'Singular value')).toHaveText(
    String(Number(pytorch.spectrum['0.2'][0].toFixed(1))),
  );

  await lookInto(page, 'entry');
  await page.getByRole('combobox', { name: 'Head' }).selectOption('5');
  await expect(page.getByRole('textbox', { name: 'Column' })).toHaveValue(String(5 * 64 + 40));
  await page.getByRole('combobox', { name: 'Layer' }).selectOption('5');
  await expect(page.getByText('This waits for the model')).toBeVisible();
  await expect(output(page, 'Products plus bias')).toHaveCount(0);

  await openLab(page, [COLOURS.text], '&head=1&tab=pattern');
  await expect(output(page, 'Habit: duplicate')).toHaveText(percent(COLOURS.habits.duplicate[1]));
  await openPanel(page, 'Take it away');
  await page.getByRole('switch', { name: 'Only the chosen head’s columns' }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download this head as JSON').click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^gpt2-/);
  const [cut, whole] = [JSON.parse(readFileSync(await file.path(), 'utf8')), await downloadedJson(page)];
  expect(cut.k[0]).toEqual(whole.k[0].map((row) => row.slice(64, 128)));
  expect(hub.requests).toEqual([]);
});

test('two sentences are compared at their telling word, and an example can be taken back', async ({
  page,
}) => {
  await openLab(page, ['The bat flew into the cave', 'He swung his bat at the ball'], '&view=compare');
  const token = page.getByRole('combobox', { name: 'Token' });
  await expect(token.locator(':checked')).toHaveText('bat', { timeout: 60_000 });
  await token.selectOption({ label: 'the' });
  await expect(page).toHaveURL(/word=262/);

  await page.getByRole('combobox', { name: 'Examples' }).selectOption('0');
  await sentence(page, 2).fill('The river bank');
  await token.selectOption({ label: 'bank' });
  await expect(output(page, 'Similarity')).toHaveText(pytorch.similarity['other-place'][0].toFixed(3));
  await page.getByRole('combobox', { name: 'Examples' }).selectOption('0');
  await button(page, 'Bring back what you wrote').click();
  await expect(sentence(page, 2)).toHaveValue('The river bank');
});

test('“Open in the lab” carries a figure’s head, word and change', async ({ page }) => {
  await open(page, '/learn/inside-gpt2/#v=1&figure=change-a-real-head&change=identity-k&query=3');
  await expect(figureOn(page, 'change-a-real-head').part('link', 'Open in the lab')).toHaveAttribute(
    'href',
    /grey%20mice&layer=4&head=11&predict=1&edit=4\.\*:k:identity&tab=pattern&query=3$/,
  );
});

test('a head’s tabs take 1,024 tokens', async ({ page }) => {
  await openLab(page, [' cat sat on the'.repeat(256)], '&tab=pattern');
  await settled(page);
  await expect(page.getByRole('list', { name: 'Attention: weights' })).toContainText(/\d{3,4} more/);
  await openTab(page, 'Drag it');
  await expect(output(page, 'Share of the scores kept')).toHaveText(/^\d+% of/, { timeout: 60_000 });
});

test('at 1280×800 the working of a pointed-at entry is in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openLab(page, ['The cat sat on the mat']);
  await settled(page);
  await page.getByRole('slider', { name: 'Key heatmap' }).hover({ position: { x: 100, y: 10 } });
  await expect(output(page, 'Chosen entry')).toBeInViewport({ ratio: 1 });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('a finger turns the query and chooses a head, with the sentence and its next word in view', async ({
    page,
  }) => {
    await open(page, '/gpt2/');
    await tip(page).evaluate((handle) => handle.scrollIntoView({ block: 'center' }));
    await dragByTouch(page, tip(page), ...(await halfTurnOf(tip(page))));
    await expect(word(page)).toHaveText('them');
    for (const part of [tip(page), word(page).locator('..')]) await expect(part).toBeInViewport({ ratio: 1 });
    await head(page, 4, 11).tap();
    await expect(page.getByRole('heading', { name: 'What does head 4.11 do?' })).toBeAttached();
    await expect(word(page)).toBeInViewport();
  });
});
