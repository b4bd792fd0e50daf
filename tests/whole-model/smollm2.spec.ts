import { expect, expectAccessible } from '../browser/test';
import {
  alertOn,
  button,
  downloadedJson,
  lookInto,
  openLab,
  openPanel,
  openTab,
  output,
  test,
} from '../gpt2/lab';
import { largestError } from '../gpt2/reference';
import { pytorch, reference } from '../smollm2/reference';

/** The first half of `npm run test:full` has downloaded it. */
const MODEL = process.env.SMOLLM2_FILE || '.cache/smollm2/model.safetensors';
test.use({ hubFile: MODEL, hubModel: 'HuggingFaceTB/SmolLM2-135M' });

const SLOWLY = { timeout: 400_000 };
const word = (page) => output(page, 'Likeliest next token').first();
const [text] = reference.texts;

test('SmolLM2 waits to be chosen and agreed to, says its word, and names who shares an edit', async ({
  page,
  hub,
}) => {
  await openLab(page, [text], '&predict=1&layer=9&head=4');
  await page.getByRole('combobox', { name: 'Model' }).selectOption('smollm2');
  const load = page.getByRole('button', { name: /^Load .* MB: the light model/ });
  await expect(load).toBeVisible();
  expect(hub.requests).toEqual([]);
  await load.click();
  await expect(word(page)).toHaveText('Paris', SLOWLY);
  await expect(page.getByRole('button', { name: /^Layer \d+, head \d/ })).toHaveCount(270);
  await page.getByRole('button', { name: /^Layer 20, head 4/ }).click();
  await expect(page.getByText('These are drawn after rotation')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The SmolLM2 lab');
  await expect(page).toHaveTitle(/^The SmolLM2 lab/);
  await page.getByRole('combobox', { name: 'Show' }).selectOption('votes');
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole('list', { name: 'The strongest heads' })).toBeInViewport();
  await expect(
    page.getByRole('list', { name: 'The guess after each layer' }).getByRole('listitem').nth(29),
  ).toContainText('Paris', SLOWLY);
  await openTab(page, 'Built on');
  await expect(page.getByText('rotates each query and key by its position')).toBeVisible(SLOWLY);

  await openPanel(page, 'Edit a map by hand');
  await page.getByRole('radiogroup', { name: 'Map to edit' }).getByRole('radio').nth(1).check();
  await button(page, 'Make the edit').click();
  await expect(page.getByText('That changes heads 3 and 5 too')).toBeVisible();
  for (const tab of ['pattern', 'score', 'entry', 'weights', 'writes']) {
    await lookInto(page, tab);
    await expect(page.getByText('Opening…')).toHaveCount(0);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0, SLOWLY);
    await expect(page.getByRole('main')).not.toContainText(/c_attn|768/);
  }
  await expect(alertOn(page)).toHaveCount(0);
  await expectAccessible(page);
});

test('from a picked file, its JSON agrees with PyTorch, before rotation', async ({ page }) => {
  await openLab(page, [text], '&model=smollm2&layer=15&head=7&rotation=after');
  await openPanel(page, /^Weights$/);
  await page.getByLabel('Choose a model.safetensors').setInputFiles(MODEL);
  await expect(page.getByText('with weights from your file').first()).toBeVisible(SLOWLY);
  const json = await downloadedJson(page);
  expect(json).toMatchObject({ model: 'HuggingFaceTB/SmolLM2-135M', precision: 'exact' });
  for (const role of 'qkv') expect(largestError(json[role][0], pytorch[0][15][role])).toBeLessThan(1e-3);
  expect(largestError(json.weights[0], pytorch[0][15].weights[7])).toBeLessThan(1e-4);
  await expect(page.getByText('then rotated')).toHaveCount(2);
});
