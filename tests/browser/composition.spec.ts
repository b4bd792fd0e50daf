import { figureOn } from './figureOn';
import { expect, openUnfolded, test } from './test';

test('each figure of “Composition” follows the reader', async ({ page }) => {
  await openUnfolded(page, '/learn/composition/');

  await test.step('both routes end together', async () => {
    const { part, result } = figureOn(page, 'two-routes');
    await part('slider', 'Tip of column 1 of the first matrix').press('ArrowRight');
    await expect(part('group', 'Product').locator('span')).toHaveText(['3', '−1', '0.5', '1']);
    await expect(result('In two steps')).toHaveText('(5, 2)');
    await expect(result('In one step')).toHaveText('(5, 2)');
  });

  await test.step('order matters, except when it does not', async () => {
    const { part, result } = figureOn(page, 'order-matters');
    await expect(result('Comparison')).toHaveText('The order matters');
    await part('radiogroup', 'Move B').getByRole('radio', { name: 'Stretch' }).check();
    await expect(part('group', 'Product BA')).toHaveText('BA =2201');
    await expect(part('group', 'Product AB')).toHaveText('AB =2101');
    await part('radiogroup', 'Move A').getByRole('radio', { name: 'Mirror' }).check();
    await expect(result('Comparison')).toHaveText('The same either way');
    await expect(page.locator('p', { hasText: 'the two orders give' })).toContainText('the same map');
    await part('radiogroup', 'Move A')
      .getByRole('radio', { name: /^W ?V$/ })
      .check();
    await part('radiogroup', 'Move B')
      .getByRole('radio', { name: /^W ?Q$/ })
      .check();
    await expect(part('group', 'Product BA')).toHaveText('BA =1113');
    await expect(part('group', 'Product AB')).toHaveText('AB =2122');
  });

  await test.step('a map is undone by hand, and a collapsed one cannot be', async () => {
    const { part, result } = figureOn(page, 'bring-the-cat-home');
    await expect(result('Progress')).toContainText('Not undone');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown'])
      await part('slider', 'Tip of column 2 of B').press(key);
    await expect(result('Progress')).toContainText('B is the inverse of A');
    await part('textbox', 'First matrix, row 2, column 1').fill('1');
    await part('button', 'Show the answer').click();
    await expect(part('textbox', 'Second matrix, row 1, column 1')).toHaveValue('2');
    await part('textbox', 'First matrix, row 2, column 2').fill('1');
    await expect(result('Progress')).toContainText('collapsed');
    await expect(part('button', 'Show the answer')).toBeDisabled();
  });

  await test.step('ReLU parts two layers from their product', async () => {
    const { part, result } = figureOn(page, 'bend-between');
    await expect(result('After B')).toHaveText('(−1.25, 1.5)');
    await part('slider', 'Amount of ReLU').fill('1');
    await expect(result('After the bend')).toHaveText('(0, 1.5)');
    await expect(result('After B')).toHaveText('(0.75, 1.5)');
  });

  await test.step('the small network finds a distance, but only with ReLU', async () => {
    const { part, result } = figureOn(page, 'feed-forward-feature');
    await part('slider', 'Tip of x').press('ArrowDown');
    await expect(result('Output')).toHaveText('3.5');
    await part('switch', 'ReLU').click();
    await expect(result('Output')).toHaveText('0');
  });

  await test.step('turning the query map moves the key only in a chain', async () => {
    const { part, result } = figureOn(page, 'side-by-side');
    await part('slider', 'Rotate the query matrix').fill('90');
    await expect(result('Query')).toHaveText('(−3, 1)');
    await expect(result('Key')).toHaveText('(0, 2)');
    await part('radio', 'Chained (wrong)').check();
    await expect(result('Key')).toHaveText('(−7, 1)');
  });
});
