import { figureOn } from './figureOn';
import { expect, open, test } from './test';

test.beforeEach(({ page }) => open(page, '/learn/many-heads/'));

test('two heads tell the sentences apart, one cannot, and a query moves only its own head', async ({
  page,
}) => {
  const { root, result, option, nudge } = figureOn(page, 'two-heads');
  await expect(result('Output for chase')).toHaveText('(1.9, 0, 0, 1.9)');
  await nudge('Query of head 1', 'ArrowRight', 10);
  await expect(result('Output for chase')).toHaveText('(0, 1.9, 0, 1.9)');
  await option('One head').check();
  await expect(result('Output for chase')).toHaveText('(1, 1)');
  await expect(root).toContainText('gives the same output');
});

test('each part of the block answers to its control', async ({ page }) => {
  const joined = figureOn(page, 'concatenate-and-project');
  await joined.root.getByRole('textbox').first().fill('4');
  await expect(joined.result('Projected output')).toHaveText('(3, 4)');

  const split = figureOn(page, 'split-into-heads');
  await split.option('Only reshape').check();
  await expect(split.result('Rows in the wrong place')).toContainText('4 of the 6');

  const residual = figureOn(page, 'residual-connection');
  await residual.toggle('Residual connections').click();
  await expect(residual.result('Length of the output')).toHaveText(/^0\.0008/);

  const norm = figureOn(page, 'layer-norm');
  await norm.slider('Then add').fill('2');
  await expect(norm.result('Input: mean')).toHaveText('3');
  await expect(norm.result('Normalised: mean')).toHaveText('0');

  const shuffle = figureOn(page, 'shuffle-tokens');
  await expect(shuffle.root).toContainText('it is the same');
  await shuffle.toggle('Add a positional encoding').click();
  await expect(shuffle.root).not.toContainText('it is the same');
});

test('the whole model follows the temperature, and its boxes lead to their sections', async ({ page }) => {
  const { root, slider, part } = figureOn(page, 'whole-model');
  const likeliest = part('table', 'Likeliest next tokens').locator('tbody tr').first();
  await expect(likeliest).toContainText(/floor.*7\.6%/);
  await slider('Temperature').fill('0.25');
  await expect(likeliest).toContainText(/floor.*44\.5%/);
  await expect(figureOn(page, 'count-parameters').result('All parameters')).toHaveText('124,439,808');
  await root.getByRole('link', { name: 'MLP' }).click();
  await expect(page.getByRole('heading', { name: 'The MLP' })).toBeInViewport();
});
