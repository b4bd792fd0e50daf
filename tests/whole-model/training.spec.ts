import { expect, expectAccessible, open } from '../browser/test';
import { alertOn, button, downloadedJson, output, test } from '../gpt2/lab';

/** The first half of `npm run test:full` has downloaded it. */
test.use({ hubFile: process.env.GPT2_FILE || '.cache/gpt2/model.safetensors' });

const SLOWLY = { timeout: 400_000 };

test('W_V learns a word that W_Q cannot, and the update is an edit like any other', async ({ page, hub }) => {
  const word = output(page, 'Likeliest next token').first();
  const outcome = output(page, 'Training');
  const maps = page.getByRole('radiogroup', { name: 'Map to train' }).getByRole('radio');
  const others = page.getByRole('group', { name: 'What else changed' });
  await open(page, '/gpt2/');
  await page.getByRole('textbox', { name: 'Word to teach' }).fill('banana');
  await button(page, 'Train').click();
  const load = page.getByRole('button', { name: /^Load .* MB: the light model/ }).first();
  await expect(load).toBeVisible();
  expect(hub.requests).toEqual([]);
  await load.click();
  await expect(outcome).toHaveText(/^Learned in \d steps/, SLOWLY);
  await expect(word).toHaveText('banana');
  await expect(page.getByRole('row', { name: /^Parameters/ })).toHaveText(/1,536.*589,824/);
  await expect(others).toContainText('now “banana”');
  await others.getByRole('textbox').first().fill('One, two, three,');
  await expect(others).toContainText('“four”');
  await expectAccessible(page);

  await page.reload();
  await expect(word).toHaveText('banana', SLOWLY);
  await expect(others.getByRole('textbox').first()).toHaveValue('One, two, three,');
  const { updates } = await downloadedJson(page);
  expect(updates).toMatchObject([{ layer: 9, head: '*', role: 'v', a: { length: 768 }, b: { length: 768 } }]);
  await page.getByRole('slider', { name: 'Factor of edit 1' }).fill('0');
  await expect(word).toHaveText('Mary');
  await button(page, 'Remove edit 1').click();

  await maps.first().check();
  await button(page, 'Train').click();
  await expect(page.getByText(/^Step \d+ of at most 30/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(outcome).toContainText('cancelled');
  await expect(page).not.toHaveURL(/edit=/);
  await button(page, 'Train').click();
  await expect(outcome).toContainText('It did not get there', SLOWLY);
  await button(page, 'Undo').click();
  await expect(word).toHaveText('Mary');
  await expect(alertOn(page)).toHaveCount(0);
});
