import { figureOn } from './figureOn';
import { dragByMouse, expect, openUnfolded, pixelsPerUnit, test } from './test';

test('each figure of “A matrix is a rule” follows the reader', async ({ page }) => {
  await openUnfolded(page, '/learn/matrix-as-rule/');
  const paragraph = (text) => expect(page.locator('p', { hasText: text }));

  await test.step('a dragged column carries the output, and the prose, with it', async () => {
    const { part, result } = figureOn(page, 'columns-as-landing-places');
    await expect(result('Output')).toHaveText('(1, 2)');
    const handle = part('slider', 'Tip of column 1 of the matrix');
    const unit = await pixelsPerUnit(handle);
    await dragByMouse(page, handle, 0, 1.5 * unit);
    await expect(result('Output')).toHaveText('(1, −1)');
    await paragraph('now ends at').toContainText('now ends at (1, −1)');
    await part('radio', 'Rotation').check();
    await expect(result('Output')).toHaveText('(−1, 2)');
  });

  await test.step('a move along a ruler’s lines leaves its reading alone', async () => {
    const { part, result } = figureOn(page, 'rows-as-rulers');
    await expect(result('Reading 2')).toHaveText('3');
    await part('slider', 'Tip of x, over ruler 2').press('ArrowLeft');
    await page.keyboard.press('ArrowUp');
    await expect(result('Reading 1')).toHaveText('1.5');
    await expect(result('Reading 2')).toHaveText('3');
  });

  await test.step('a matrix passes the test of linearity, and a shift fails it', async () => {
    const { part, result } = figureOn(page, 'linearity-test');
    await part('slider', 'Tip of y').press('ArrowRight');
    await expect(result('Added first')).toHaveText('(2.5, 3.25)');
    await expect(result('Mapped first')).toHaveText('(2.5, 3.25)');
    await part('radio', 'Matrix, then shift').check();
    await expect(result('Gap')).toHaveText('They differ by 1');
  });

  await test.step('the ellipse’s half-axes are the singular values', async () => {
    const { root: figure, part, result } = figureOn(page, 'circle-to-ellipse');
    await part('slider', 'Direction of x').fill('90');
    await expect(result('Length of k')).toHaveText('1.41');
    // The square roots of 3 ± √5.
    await expect(figure).toContainText('least 0.87, most 2.29');
  });

  await test.step('the tile collapses, then flips', async () => {
    const { part, result } = figureOn(page, 'area-and-flip');
    for (let press = 0; press < 3; press++)
      await part('slider', 'Tip of column 2 of the matrix').press('ArrowDown');
    await expect(result('What the map does')).toContainText('Collapsed');
    await page.keyboard.press('ArrowDown');
    await expect(result('Determinant')).toHaveText('−1');
    await expect(result('What the map does')).toContainText('Flipped');
  });

  await test.step('fixed directions are found, and a turn has none', async () => {
    const { part, result } = figureOn(page, 'fixed-directions');
    await part('slider', 'Direction of x').fill('45');
    await expect(result('Turn')).toContainText('only multiplied by 2.5');
    await part('switch', 'Show the answer').click();
    await expect(result('Turn')).toContainText('two fixed lines');
    await part('radio', 'Rotation').check();
    await expect(result('Turn')).toHaveText('Rotated 90° anticlockwise. This map has no fixed line.');
  });

  await test.step('a slide along the lost direction leaves the output alone', async () => {
    const { part, result } = figureOn(page, 'lost-direction');
    await part('slider', 'Slide y').fill('-1');
    await expect(result('Slid input')).toHaveText('(2, 1, 0)');
    await expect(result('Output')).toHaveText('(2, 1)');

    const view = part('slider', 'Viewpoint');
    await dragByMouse(page, view, 40, 20);
    await expect(view).toHaveAttribute('aria-valuetext', 'turned −58°, tilted 30°');
    await view.press('ArrowLeft');
    await expect(view).toHaveAttribute('aria-valuetext', 'turned −53°, tilted 30°');
    await part('button', 'Look along the line').click();
    await expect(view).toHaveAttribute('aria-valuetext', 'turned −135°, tilted 35°');

    await part('textbox', 'Matrix, row 2, column 1').fill('1');
    await part('textbox', 'Matrix, row 2, column 2').fill('0');
    await paragraph('dimensions that remain').toContainText('here 1, is the rank');
  });
});
