import { figureOn } from './figureOn';
import { PHONE, dragByTouch, expect, openUnfolded, pixelsPerUnit, test } from './test';

test.use(PHONE);

test('each figure of “Many tokens at once” follows the reader, on a phone', async ({ page }) => {
  await openUnfolded(page, '/learn/many-tokens/');

  await test.step('rows give the same query, unless the transpose is forgotten', async () => {
    const { root: figure, part, result } = figureOn(page, 'columns-or-rows');
    await part('radio', 'Rows').check();
    await expect(figure).toContainText('Vectors are rows');
    await expect(part('textbox', 'Matrix for rows, row 1, column 2')).toHaveValue('1');
    await expect(result('Result')).toHaveText('(1, 3)');
    await part('switch', 'Forget to transpose').click();
    await expect(result('Result')).toHaveText('(3, 2)');
  });

  await test.step('a 3 → 2 map has the same query, and the right shapes, in both conventions', async () => {
    const { part, result } = figureOn(page, 'in-and-out');
    await part('textbox', 'Matrix for rows, row 3, column 2').fill('2');
    await expect(part('textbox', 'Matrix for columns, row 2, column 3')).toHaveValue('2');
    for (const name of ['Result column', 'Result row']) {
      await expect(part('group', name).locator('div > span:only-child')).toHaveText(['5', '13']);
    }
    await expect(result('Shapes with columns')).toHaveText('(2 × 3) (3 × 1) gives 2 × 1');
    await expect(result('Shapes with rows')).toHaveText('(1 × 3) (3 × 2) gives 1 × 2');
    await part('switch', 'Forget to transpose').click();
    await expect(result('Shapes with rows')).toHaveText('(1 × 3) (2 × 3) does not fit');
  });

  await test.step('one token moves one row', async () => {
    const { part, result } = figureOn(page, 'many-rows');
    await expect(result('Results')).toHaveText('the (1, 3); cat (−1, 1); sat (−2, −3); down (2, 2)');
    const handle = part('slider', 'Tip of “cat”');
    await dragByTouch(page, handle, -2 * (await pixelsPerUnit(handle)), 0);
    await expect(result('Results')).toHaveText('the (1, 3); cat (−3, −1); sat (−2, −3); down (2, 2)');
    await part('radio', 'Values').check();
    await expect(result('Results')).toContainText('the (3, 4); cat (−1, 4)');
  });

  await test.step('the calculator follows each size, and refuses a bad one', async () => {
    const { root: figure, part, result } = figureOn(page, 'shape-calculator');
    await expect(result('Shape of Q')).toHaveText('[2, 5, 16]');
    await part('slider', 'Tokens, slider').press('ArrowRight');
    await expect(result('Shape of Q')).toHaveText('[2, 6, 16]');
    await expect(result('Learned numbers')).toHaveText('1,024');
    await part('textbox', 'Input dimension').fill('768');
    await part('textbox', 'Query dimension').fill('64');
    await part('switch', 'Bias').click();
    await expect(result('Shape of the query matrix')).toHaveText('[768, 64]');
    await expect(result('Learned numbers')).toHaveText('49,216');
    await expect(page.locator('p', { hasText: 'changes only the size of the last axis' })).toContainText(
      '[2, 6, 768], and the output is [2, 6, 64]',
    );
    await part('textbox', 'Sentences').fill('2.5');
    await expect(figure.getByRole('alert')).toHaveText(
      'Sentences must be a whole number from 1 to 65,536. The page still uses 2.',
    );
    await expect(result('Shape of X')).toHaveText('[2, 6, 768]');
  });

  await test.step('gluing and splitting change no number', async () => {
    const { part, result } = figureOn(page, 'glue-and-split');
    await part('textbox', 'Key matrix, row 1, column 1').fill('3');
    for (const step of ['1. Apart', '2. Fuse', '3. Split']) {
      await part('radio', step).check();
      await expect(result('Q')).toHaveText('1 3 −1 1 −2 −3 2 2');
      await expect(result('K')).toHaveText('1 2 −5 2 −5 −1 6 0');
    }
    await expect(result('Shapes')).toHaveText('The 4 × 6 result is split into three of 4 × 2.');
  });
});
