import { readFileSync } from 'node:fs';
import katex from 'katex';
import { button, downloaded, expect, expectAccessible, open, paste, test, textbox } from './test';

const file = (name) => readFileSync(`tests/fixtures/textbook/${name}`, 'utf8');
const expected = JSON.parse(file('expected.json'));
const exported = async (page) => JSON.parse(await downloaded(page, 'Download JSON'));
const cellOf = (page, matrix) => textbox(page, `${matrix}, row 1, column 1`);
const near = (rows) => rows.map((row) => row.map((entry) => expect.closeTo(entry, 5)));

async function pasteEach(page, name) {
  const { x, wq, wk, wv } = JSON.parse(file(name));
  for (const [title, matrix] of [
    ['Input', x],
    ['Query', wq],
    ['Key', wk],
    ['Value', wv],
  ]) {
    await paste(cellOf(page, `${title} matrix`), JSON.stringify(matrix));
    await expect(page.getByText(`${title} matrix is now`)).toBeVisible();
  }
}

test('it opens on X W, and asks what should stay when the convention changes', async ({ page }) => {
  const output = near(expected['square-row-convention.json'].output);
  await open(page, '/playground/');
  await pasteEach(page, 'square-row-convention.json');
  expect((await exported(page)).output).toEqual(output);
  await page.getByRole('radio', { name: 'Columns, W x' }).click();
  await expectAccessible(page, 'dialog');
  await button(page, 'Keep the maps').click();
  expect(await exported(page)).toMatchObject({ conv: 'col', output });

  await pasteEach(page, 'square-row-convention.json');
  await page.getByRole('radio', { name: 'Rows, x W' }).click();
  await button(page, 'Keep the numbers').click();
  expect(await exported(page)).toMatchObject({ conv: 'row', output });

  await pasteEach(page, 'tokens-as-columns.json');
  await page.getByRole('button', { name: /^Transpose X: its tokens are columns/ }).click();
  expect((await exported(page)).output).toEqual(near(expected['tokens-as-columns.json'].outputOneTokenARow));
});

test('heads, W_O, a mask of one’s own and given vectors last through a reload', async ({ page }) => {
  await open(page, '/playground/#v=1');
  await button(page, 'Sizes').click();
  await page.getByRole('combobox', { name: 'Heads' }).selectOption('2');
  await button(page, 'Add an output projection').click();
  await textbox(page, 'Output matrix, row 1, column 1').fill('3');
  await page.getByRole('radiogroup', { name: 'Head' }).getByRole('radio', { name: '2' }).check();
  await expect(page.getByText('Head 2 uses column 2 of Q and K')).toBeVisible();

  await button(page, 'Other masks').click();
  await page.getByRole('combobox', { name: 'Ready-made masks' }).selectOption('Sliding window of 1 token');
  const cells = page.getByRole('table', { name: 'Mask' }).getByRole('button');
  await cells.first().press('Space');
  await expect(page.getByText('The mask hides every key from “the”')).toBeVisible();
  await cells.first().press('ArrowRight');
  await expect(cells.nth(1)).toHaveAttribute('aria-pressed', 'false');
  await page.getByRole('switch', { name: 'Start from Q, K and V' }).click();
  await textbox(page, 'Given values, row 2, column 1').fill('5');
  await expectAccessible(page);

  // Each of the last two tokens attends only to itself, so its output is its value: (5, 2) and (0, −2).
  await expect(page).toHaveURL(/given=1.*5,2/);
  await page.reload();
  await expect(textbox(page, 'Given values, row 2, column 1')).toHaveValue('5');
  expect(await exported(page)).toMatchObject({
    heads: 2,
    projected: [
      [0, 0],
      [15, 2],
      [0, -2],
    ],
  });
});

test('several named matrices go to their places through a preview', async ({ page }) => {
  await open(page, '/playground/');
  await paste(cellOf(page, 'Input matrix'), file('side-by-side.txt'));
  await expect(page.getByRole('dialog')).toContainText('Value matrix, 2 × 2');
  await expectAccessible(page, 'dialog');
  await button(page, 'Use these numbers').click();
  await expect(page.getByText('Pasted W_Q, W_K and W_V')).toBeVisible();
  expect(await exported(page)).toMatchObject(expected['side-by-side.txt']);

  await paste(textbox(page, 'Name of token 1'), 'The dog barks');
  await expect(textbox(page, 'Name of token 3')).toHaveValue('barks');
});

test('a matrix that is copied from a web page keeps its rows', async ({ page, context }) => {
  const source = await context.newPage();
  await open(page, '/playground/#v=1');
  const tex = String.raw`W_Q = \begin{bmatrix} 1 & -2 \\ \frac{3}{4} & 0.5 \end{bmatrix}`;
  for (const output of ['htmlAndMathml', 'html', 'mathml']) {
    await source.setContent(`<p>${katex.renderToString(tex, { output })}</p>`);
    await source.addStyleTag({ path: 'node_modules/katex/dist/katex.css' });
    await source.bringToFront();
    await source.keyboard.press('ControlOrMeta+a');
    await source.keyboard.press('ControlOrMeta+c');
    await page.bringToFront();
    await cellOf(page, 'Query matrix').fill('9');
    await cellOf(page, 'Query matrix').press('ControlOrMeta+v');
    await expect(page, output).toHaveURL(/wq=1,-2;3\/4,0\.5&/);
    await cellOf(page, 'Query matrix').fill('8');
    await expect(page).toHaveURL(/wq=8/);
  }
});
