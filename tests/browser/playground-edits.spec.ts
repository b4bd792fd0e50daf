import { PHONE, button, expect, open, test, textbox } from './test';

const THREE_MAPS = '/playground/#view=bench&a=1,0;0,2&b=3,0;0,1&c=0,1;1,0&chain=a,b,relu,c';
const removers = (page) => page.getByRole('button', { name: /^Remove/ });

test('switches and sizes give back what was entered', async ({ page }) => {
  await open(page, '/playground/#x=1,2;3,4;5,6&bq=7,8&memory=9,10&memoryname=le');
  await button(page, 'Sizes').click();
  for (const name of ['Biases', 'Cross-attention']) {
    await page.getByRole('switch', { name }).uncheck();
    await page.getByRole('switch', { name }).check();
  }
  await expect(textbox(page, 'Query bias, entry 2')).toHaveValue('8');
  await expect(textbox(page, 'Memory matrix, row 1, column 2')).toHaveValue('10');
  await expect(textbox(page, 'Name of memory token 1')).toHaveValue('le');

  const tokens = page.getByRole('combobox', { name: 'Tokens', exact: true });
  await tokens.pressSequentially('12');
  await expect(tokens).toHaveValue('12');
  await expect(textbox(page, 'Input matrix, row 3, column 2')).toHaveValue('6');
});

test('a double click removes one map, and its ReLU stays', async ({ page }) => {
  await open(page, THREE_MAPS);
  await button(page, 'Remove B').dblclick();
  await expect(removers(page)).toHaveCount(2);
  await expect(page.getByRole('switch', { name: 'Then ReLU, after A' })).toBeChecked();
  await button(page, 'Remove A').click();
  await expect(page.getByText('The ReLU went with A')).toBeVisible();
});

test('keys open a list of actions, and only Enter acts', async ({ page }) => {
  await open(page, THREE_MAPS);
  for (const name of ['Add a map', 'Examples']) {
    for (const key of ['ArrowDown', 'End', 's']) {
      await page.getByLabel(name).press(key);
      await page.keyboard.press('Escape');
    }
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.getByLabel('Add a map').press('ArrowDown');
  await expect(page.locator('select:open')).toHaveCount(1);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(removers(page)).toHaveCount(3);
  await page.keyboard.press('Enter');
  await expect(removers(page)).toHaveCount(4);
});

test('a small result is not shown as zero', async ({ page }) => {
  await open(page, '/playground/#view=bench&a=0.01,0,0;0,0.01,0;0,0,0.01&b=0.001,0,0;0,0.001,0;0,0,0.001');
  const product = page.getByRole('table', { name: 'The single product', exact: true });
  await expect(product.getByRole('button').first()).toHaveText('1×10⁻⁵');
  await page.getByText('What each map does').click();
  await expect(page.getByRole('region', { name: 'Facts of the product' })).toContainText(
    'Determinant1×10⁻¹⁵Rank3',
  );
});

test('nine short vectors keep their numbers, and long names are whole', async ({ page }) => {
  const tokens = Array.from({ length: 9 }, (_, index) => `${index},1`).join(';');
  await open(page, `/playground/#x=${tokens}&name=transformers&name=representation`);
  const queries = page.getByRole('table', { name: 'Query vectors', exact: true });
  await expect(queries.getByRole('row').last().getByRole('button')).toHaveText(['8', '9']);
  await expect(page.getByRole('slider', { name: 'Scores', exact: true })).toBeVisible();
  const cut = await page
    .locator('figure :is(tbody th, [data-token-name], [class*=Labels] > span)')
    .evaluateAll((names) =>
      names.map((name) => name.scrollWidth > name.clientWidth && (name.value ?? name.textContent)),
    );
  expect(cut.length).toBeGreaterThan(50);
  expect(cut.filter(Boolean)).toEqual([]);
});

test('the LaTeX closes when the address changes to sizes that do not fit', async ({ page }) => {
  await open(page, '/playground/');
  await button(page, 'LaTeX').click();
  await expect(textbox(page, 'LaTeX code')).toBeVisible();
  await page.evaluate(() => (location.hash = '#v=1&heads=3&wq=1,0;0,1'));
  await expect(page.getByText('These sizes do not fit together yet.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a double tap removes one map', async ({ page }) => {
    await open(page, THREE_MAPS);
    await button(page, 'Remove A').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button(page, 'Remove A').boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(removers(page)).toHaveCount(2);
  });
});
