import { readFileSync } from 'node:fs';
import { figureOn } from './figureOn';
import { dragByMouse, expect, open, openUnfolded, paste, pixelsPerUnit, test } from './test';

const CHAPTER = '/learn/todays-maps/';
const { models } = JSON.parse(readFileSync('tests/fixtures/configs.json', 'utf8'));

test('each idea follows the reader, and no model is loaded', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openUnfolded(page, CHAPTER);

  // Three steps of 30° take (3, 0) to (0, 3), and (0, 3)·(1, 2) = 6.
  const slide = figureOn(page, 'slide-along');
  await slide.slider('Slide both').fill('11');
  await expect(slide.root).toContainText('q is rotated by 420° and k 330°');
  await expect(slide.result('Score')).toHaveText('6');
  await slide.slider('Distance').fill('6');
  await expect(slide.result('Score')).toHaveText('−3');

  const pairings = figureOn(page, 'two-pairings');
  const trained = await pairings.result('Score').textContent();
  await pairings.option('Neighbours').check();
  await expect(pairings.result('Score')).not.toHaveText(trained);
  await expect(pairings.result('Word said')).toContainText('15');
  await pairings.option('Reordered').check();
  await expect(pairings.result('Score')).toHaveText(trained);

  const kept = figureOn(page, 'kept-rows');
  await kept.slider('Tokens').fill('4');
  await expect(kept.result('Rows computed')).toHaveText('4');
  await kept.toggle('Cache').click();
  await expect(kept.result('Rows computed')).toHaveText('10');

  const shared = figureOn(page, 'shared-keys');
  const rows = () =>
    Promise.all(
      [0, 1, 2].map(async (head) => String(await shared.row('Attention weights', head).allTextContents())),
    );
  const changedBy = async (handle) => {
    const before = await rows();
    await shared.nudge(handle, 'ArrowUp', 2);
    return (await rows()).map((row, head) => row !== before[head]);
  };
  expect(await changedBy('Query of head B')).toEqual([false, true, false]);
  expect(await changedBy('Key of cat')).toEqual([true, true, true]);

  const lora = figureOn(page, 'rank-one-update');
  await lora.root.scrollIntoViewIfNeeded();
  await dragByMouse(page, lora.slider('Tip of B'), 0, (await pixelsPerUnit(lora.slider('Tip of B'))) * 1.5);
  await expect(lora.result('Words said')).toContainText('cow → quack cat → meow');
  await lora.toggle('Merge').click();
  await expect(lora.group('Merged matrix')).toBeVisible();

  const middle = figureOn(page, 'narrow-middle');
  await expect(middle.result('Read most')).toHaveText('“cat”');
  await middle.nudge('Tip of D', 'ArrowLeft', 4);
  await expect(middle.result('Read most')).toHaveText('“slept”');
  expect(requests.filter((url) => /weights|\.wasm/.test(url))).toEqual([]);
});

test('a config is pasted, picked or dropped, survives a preset and a reload, and its faults are named', async ({
  page,
}) => {
  await open(page, CHAPTER);
  const reader = figureOn(page, 'your-model');
  const [box, parameters] = [reader.cell('Text of config.json'), reader.result('Attention parameters')];
  const textOf = (name) => JSON.stringify(models[name].config, null, 2);
  const expectModel = (name) => expect(parameters).toHaveText(models[name].attention.toLocaleString('en-US'));

  await paste(box, `GPT2Config ${textOf('openai-community/gpt2')}`);
  await expectModel('GPT-2');
  await reader.part('combobox', 'Model').selectOption({ label: 'Llama 3 8B' });
  await expect(reader.root).toContainText('1,073,741,824 bytes');
  await reader.part('combobox', 'Model').selectOption({ label: 'Your own' });
  await page.reload();
  await expectModel('GPT-2');

  const buffer = Buffer.from(`\ufeff${textOf('llava')}`, 'utf16le');
  await reader.root
    .locator('input[type=file]')
    .setInputFiles({ name: 'config.json', mimeType: 'application/json', buffer });
  await expectModel('llava');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['{"model_type": "<b>t5"}'], 'config.json'));
    return transfer;
  });
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
  await expect(reader.root.getByRole('alert')).toContainText('drop it on this figure');
  await expect(box).toBeInViewport();
  await expectModel('llava');
  await box.dispatchEvent('drop', { dataTransfer });
  await expect(reader.root.getByRole('alert')).toContainText('“<b>t5” is not covered');
  await expect(parameters).toHaveCount(0);
});

test('a count of tokens is read as it is typed, or refused', async ({ page }) => {
  await open(page, '/embed/your-model/');
  const reader = figureOn(page, 'your-model');
  const [tokens, problem] = [reader.cell('Tokens'), reader.root.getByRole('alert')];
  await reader.part('combobox', 'Model').selectOption({ label: 'Llama 3 8B' });
  await tokens.clear();
  await tokens.pressSequentially('128k');
  await expect(tokens).toHaveValue('128k');
  await expect(problem).toHaveText(
    'Tokens must be a whole number from 0 to 10,000,000. The page still uses 128.',
  );
  await tokens.blur();
  await expect(problem).toBeHidden();
  await expect(tokens).toHaveAttribute('aria-invalid', 'true');

  // Llama 3 8B keeps 32 layers × 2 × 1,024 numbers of 2 bytes for each token.
  await tokens.clear();
  await tokens.pressSequentially('131,071');
  await tokens.press('ArrowUp');
  await expect(reader.root).toContainText('17,179,869,184 bytes');
  await expect(problem).toHaveCount(0);
  await tokens.clear();
  await tokens.blur();
  await expect(tokens).toHaveValue('131072');
});
