// Expected values are worked out on paper from the toy head: the keys are (2, 1), (0, −2.5), (−1, 2) and (−2.5, 0),
// and the query of "it" is (1, 1).
import { figureOn } from './figureOn';
import { dragByMouse, expect, openUnfolded, pixelsPerUnit, test } from './test';

test('every figure of chapter 5 computes from what the reader moves', async ({ page }) => {
  await openUnfolded(page, '/learn/queries-keys-values/');

  await test.step('a search blends its results', async () => {
    const figure = figureOn(page, 'soft-search');
    await figure.slider('Spiciness of the request').fill('0');
    await expect(figure.result('Cooking time')).toHaveText('15 min');
    await figure.toggle('Blend').click();
    // Scores 10, 8 and 0, over √2, give shares of 0.804, 0.195 and 0.001.
    await expect(figure.result('Cooking time')).toHaveText('22 min');
  });

  await test.step('a query picks a key, and the prose follows', async () => {
    const figure = figureOn(page, 'query-asks');
    const query = figure.slider('Query of it');
    const unit = await pixelsPerUnit(query);
    await dragByMouse(page, query, -unit, 3 * unit);
    await expect(figure.result('Best match')).toHaveText('“slept”');
    await expect(figure.row('Scores', 1)).toHaveText(['5.00']);
    await expect(page.getByText('0·2 + (−2)·1 = −2')).toBeVisible();
  });

  await test.step('a key is found by another query', async () => {
    const figure = figureOn(page, 'key-answers');
    await figure.nudge('Key of cat', 'ArrowDown', 4);
    await expect(figure.result('Highest score from')).toHaveText('“cat”');
    await expect(figure.row('Scores', 0)).toHaveText(['3.00']);
  });

  await test.step('a score belongs to its row’s query and its column’s key', async () => {
    const figure = figureOn(page, 'score-table');
    await figure.row('Scores', 0).nth(2).click();
    await expect(figure.result('Chosen score')).toHaveText('−3');
    await figure.nudge('Key of it', 'ArrowRight', 2);
    await expect(figure.result('Chosen score')).toHaveText('−2');
  });

  await test.step('softmax ignores a shift', async () => {
    const figure = figureOn(page, 'softmax-shares');
    await figure.slider('Score of cat').fill('0');
    await expect(figure.result('Total')).toHaveText('5.09');
    await figure.slider('Add to every score').fill('1');
    await expect(figure.result('Total')).toHaveText('13.83');
    await expect(figure.row('Softmax', 2).last()).toHaveText('53%');
  });

  await test.step('scaling divides by the root of the width', async () => {
    const figure = figureOn(page, 'why-scale');
    await figure.slider('Dimension of a query and a key').fill('8');
    await expect(figure.result('Typical unscaled score')).toHaveText(/^1[4-7]\.\d$/);
    await expect(figure.result('Typical scaled score')).toHaveText(/^(0\.9|1\.[01])$/);
  });

  await test.step('a value moves the mix by its weight, and no weight', async () => {
    const figure = figureOn(page, 'values-carry');
    await figure.nudge('Value of cat', 'ArrowRight', 2);
    await expect(figure.result('Mix')).toHaveText('(−0.37, 1.69)');
    await expect(figure.row('Attention weights', 0)).toHaveText(['78%']);
    await figure.slider('Rotate the query').fill('180');
    await expect(figure.row('Attention weights', 1)).toHaveText(['48%']);
  });

  await test.step('the output map writes the mix back', async () => {
    const figure = figureOn(page, 'output-map');
    await figure.cell('Output matrix, row 1, column 2').fill('0');
    await expect(figure.result('New hidden state')).toHaveText('(1.42, 2)');
  });

  await test.step('a query of zero takes the plain average', async () => {
    const figure = figureOn(page, 'whole-head');
    await figure.option('cat').check();
    await figure.nudge('Query of cat', 'ArrowLeft', 2);
    await figure.nudge('Query of cat', 'ArrowUp', 2);
    await expect(figure.row('From scores to weights', 3)).toHaveText(['0.00', '0.00', '25%']);
    // (2, 0) + (0.5, −0.125) W_O
    await expect(figure.result('New hidden state')).toHaveText('(1.69, 0.25)');
  });

  await test.step('two maps break the symmetry', async () => {
    const figure = figureOn(page, 'why-three-matrices');
    await figure.option('One map').check();
    await expect(figure.result('Scores both ways')).toHaveText('“it” gives “cat” 0; “cat” gives “it” 0');
    await figure.option('Two maps').check();
    await expect(figure.result('Scores both ways')).toHaveText('“it” gives “cat” 3; “cat” gives “it” −3');
    await figure.option('Head 2').check();
    await expect(figure.root.getByRole('img', { name: /slept attends to cat/ })).toBeVisible();
  });

  await test.step('each product does the work of its two matrices', async () => {
    const figure = figureOn(page, 'two-products');
    const bothRoutes = figure.result('By two matrices').or(figure.result('By their product'));
    await figure.cell('Query matrix, row 2, column 1').fill('2');
    await expect(bothRoutes).toHaveText(['9', '9']);
    await figure.option('What to add').check();
    await expect(bothRoutes).toHaveText(['(2, −1)', '(2, −1)']);
  });

  await test.step('the four mistakes can be made', async () => {
    const whose = figureOn(page, 'whose-query');
    await whose.option('cat').check();
    await expect(whose.result('Outcome')).toContainText('attends most to “slept”');
    await whose.option('it').check();
    await expect(whose.result('Outcome')).toContainText('“cat” gets 78%');

    const raw = figureOn(page, 'raw-query');
    await raw.toggle('Skip the query map').click();
    await expect(raw.result('Read most')).toHaveText('“it”');

    const widths = figureOn(page, 'unequal-widths');
    await widths.slider('Columns of the query matrix').fill('2');
    await expect(widths.result('Score')).toContainText(
      'dimension 2 cannot be paired with a key of dimension 3',
    );
    await widths.slider('Columns of the key matrix').fill('2');
    await expect(widths.result('Score')).toHaveText('1·2 + 1·1 = 3');

    const kinds = figureOn(page, 'two-kinds-of-weight');
    await kinds.slider('Tokens in the text').fill('1');
    await expect(kinds.row('Attention weights', 0)).toHaveText(['100%']);
    await expect(kinds.result('Shapes')).toHaveText('Learned: 2 × 2. Attention: 1 × 1.');
  });
});

test('a link rotates the query until two values get equal weights', async ({ page }) => {
  await openUnfolded(page, '/learn/queries-keys-values/');
  await page.getByRole('link', { name: 'rotate the query until two scores are equal' }).click();
  const table = figureOn(page, 'values-carry').part('table', 'Attention weights');
  await expect(table).toContainText(/(4\d%)[^]*\1/);
});
