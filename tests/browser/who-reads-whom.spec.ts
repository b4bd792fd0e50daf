import { figureOn } from './figureOn';
import { expect, open, test } from './test';

test('every figure of chapter 6 computes from what the reader moves', async ({ page }) => {
  await open(page, '/learn/who-reads-whom/');

  await test.step('full attention reads ahead', async () => {
    const figure = figureOn(page, 'full-attention');
    await expect(figure.result('Weight on later words')).toHaveText('82%');
    const river = figure.root.getByText('river', { exact: true });
    await expect(river).toHaveCSS('outline-style', 'none');
    await page.getByRole('button', { name: 'river' }).first().focus();
    await expect(river).toHaveCSS('outline-style', 'solid');
    await figure.option('floods').check();
    await expect(figure.result('Weight on later words')).toHaveText('0%');
    await expect(page.getByText('floods gives 0% of its attention')).toBeVisible();
  });

  await test.step('the mask acts before softmax', async () => {
    const figure = figureOn(page, 'causal-mask');
    await expect(figure.result('Read most')).toHaveText('“river”');
    await figure.option('2. Mask').check();
    // The query (0.3, 1.5) with the keys (−1, 0.2) and (2, 0), over √2.
    await expect(figure.row('Masked scores', 1)).toHaveText(['0.0', '0.4', '−∞', '−∞', '−∞', '−∞']);
    await figure.option('3. Softmax').check();
    await expect(figure.row('Attention weights', 1)).toHaveText(['40%', '60%', '0%', '0%', '0%', '0%']);
  });

  await test.step('the last word leaks until the mask is on', async () => {
    const figure = figureOn(page, 'mask-leak');
    const guessAtRiver = figure.root.getByRole('rowheader').nth(4);
    await figure.option('bends').check();
    await expect(guessAtRiver).toContainText('bends');
    await expect(figure.result('Right guesses')).toHaveText('5 of 5');
    await figure.toggle('Causal mask').click();
    await expect(guessAtRiver).toContainText('river');
    await expect(figure.result('Right guesses')).toHaveText('0 of 5');
  });

  await test.step('cross-attention gains a row for each decoder token', async () => {
    const figure = figureOn(page, 'cross-attention');
    await figure.slider('Tokens in the decoder').fill('4');
    await expect(figure.result('Shape of the weights')).toHaveText('4 × 5');
    await expect(figure.root.getByText('“cat” attends most to “dort”')).toBeVisible();
  });
});

test('the padding mask takes all weight off the padding, and T5 aligns the French with the English', async ({
  page,
}) => {
  await open(page, '/learn/who-reads-whom/');
  const padding = figureOn(page, 'padding-mask');
  await expect(padding.result('Weight on padding')).toHaveText('66%');
  await padding.toggle('Padding mask').click();
  await expect(padding.result('Weight on padding')).toHaveText('0%');

  const translation = figureOn(page, 'real-translation');
  const attended = translation.result('Source token with the most weight');
  await expect(attended).toHaveText('“car”');
  await translation.option('rouge').check();
  await expect(attended).toHaveText('“red”');
  await translation.option('0.1').check();
  await expect(attended).toHaveText('“car”');
});
