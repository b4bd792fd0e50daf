import { writeFile } from 'node:fs/promises';
import { RASCHKA, RASCHKA_LINK, gapFromRaschka } from '../raschka';
import {
  PHONE,
  button,
  downloaded,
  dragByMouse,
  dragByTouch,
  expect,
  expectAccessible,
  open,
  paste,
  pixelsPerUnit,
  test,
  textbox,
} from './test';

const entries = (page, name) => page.getByRole('table', { name, exact: true }).getByRole('button');
const alerts = (page) => page.getByRole('main').getByRole('alert');

async function openLink(page, hash) {
  await open(page, `/playground/${hash}`);
  await expect(page.getByRole('region', { name: 'Playground' })).toBeVisible();
}

test('Raschka’s example comes out of a hand-written link', async ({ page }) => {
  await openLink(page, RASCHKA_LINK);
  await expect(entries(page, 'Attention weights').nth(7)).toHaveText('0.2264');
  expect(gapFromRaschka(JSON.parse(await downloaded(page, 'Download JSON')))).toBeLessThan(2e-4);
});

test('Raschka’s example can be pasted, one matrix at a time, and its JSON opened again', async ({ page }) => {
  await openLink(page, '#v=1');
  await paste(
    textbox(page, 'Input matrix, row 2, column 1'),
    RASCHKA.x.replaceAll('; ', '\n').replaceAll(',', '\t'),
  );
  await expect(alerts(page)).toContainText(/2 × 2.*6 × 3/);
  await expect(textbox(page, 'Input matrix, row 2, column 1')).toBeFocused();
  for (const [key, name] of Object.entries({ wq: 'Query', wk: 'Key', wv: 'Value' })) {
    const printed = `Parameter containing:\ntensor([[${RASCHKA[key].replaceAll('; ', '],\n [')}]], requires_grad=True)`;
    await paste(textbox(page, `${name} matrix, row 1, column 1`), printed);
    await expect(textbox(page, `${name} matrix, row 3, column 2`)).toBeVisible();
  }
  await button(page, 'Read them as x W, which fits').click();
  const buffer = await downloaded(page, 'Download JSON');
  expect(gapFromRaschka(JSON.parse(buffer))).toBeLessThan(2e-4);

  await page.getByLabel('Examples').selectOption('shear');
  await expect(entries(page, 'Output')).toHaveCount(6);
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'scene.json', mimeType: 'application/json', buffer });
  await expect(entries(page, 'Output').first()).toHaveText('0.2996');
});

test('a spreadsheet’s UTF-16 file opens into the chosen matrix', async ({ page }) => {
  await openLink(page, '');
  await page.getByLabel('Into').selectOption('wk');
  const buffer = Buffer.from('\ufeffa\tb\r\n0,5\t7\r\n8\t9\r\n', 'utf16le');
  await page.getByLabel('Open a file').setInputFiles({ name: 'keys.txt', mimeType: 'text/plain', buffer });
  await expect(page).toHaveURL(/wk=0.5,7;8,9/);
});

test('a file dropped on a matrix replaces it, unless it is refused', async ({ page }, testInfo) => {
  await openLink(page, '');
  const session = await page.context().newCDPSession(page);
  async function drop(text, target = textbox(page, 'Value matrix, row 2, column 1')) {
    const path = testInfo.outputPath('values.csv');
    await writeFile(path, text);
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await target.boundingBox();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: x + 5, y: y + 5, data });
  }
  await drop('a,b\r\n5,6\r\n7,8\r\n');
  await expect(page).toHaveURL(/wv=5,6;7,8/);
  await drop('1,2\n3,n/a');
  await expect(alerts(page)).toContainText('Row 2, column 2');
  // The plane's frame, since the box of its drawing reaches far beyond it while the plane refits.
  const plane = page.locator('[data-plane-span]', { has: page.getByRole('img', { name: /^Value space/ }) });
  for (const beside of [plane, page.getByRole('heading', { level: 1 }), page.getByRole('contentinfo')]) {
    await button(page, 'Dismiss').click();
    await drop('1,2\n3,4', beside);
    await expect(alerts(page)).toContainText('Drop the file on the matrix');
  }
  await expect(textbox(page, 'Value matrix, row 1, column 1')).toHaveValue('5');
});

test('a ragged or huge paste is refused and changes nothing', async ({ page }) => {
  await openLink(page, '#v=1');
  const first = textbox(page, 'Query matrix, row 1, column 1');
  await paste(first, '5,6\n7');
  await expect(alerts(page)).toContainText('Row 2 has 1 entry');
  await paste(first, '1,2\n', 2_500_000);
  await expect(alerts(page)).toContainText('Too large');
  await expect(first).toHaveValue('1');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('the link follows every change without adding to the history, and can be edited by hand', async ({
  page,
}) => {
  await openLink(page, '#v=1&x=1,2');
  const length = await page.evaluate(() => history.length);
  await textbox(page, 'Query matrix, row 1, column 2').fill('0,5');
  await textbox(page, 'Input vector, entry 1').fill('1/3+1');
  await expect(page).toHaveURL(/#v=1&x=1\/3%2B1,2&wq=1,0.5;1,1&/);
  await expect(entries(page, 'Query vectors')).toHaveText(['7/3', '10/3']);
  await page.getByRole('radio', { name: 'Rows, x W' }).click();
  await button(page, 'Keep the maps').click();
  await expect(page).toHaveURL(/wq=1,1;0.5,1&.*conv=row/);
  expect(await page.evaluate(() => history.length)).toBe(length);

  await page.reload();
  await entries(page, 'Query vectors').first().click();
  await expect(page.getByLabel('Arithmetic of the chosen vector entry')).toContainText(
    '(4/3)·1 + 2·0.5 = 7/3',
  );

  await page.evaluate(() => (location.hash = 'v=1&x=0,5&wk=oops'));
  await expect(entries(page, 'Query vectors')).toHaveText(['0', '5']);
  await expect(alerts(page)).toContainText('wk, row 1, entry 1 is “oops”');
  await page.evaluate(() => (location.hash = 'main'));
  await expect(page).toHaveURL(/x=0,5&/);
  await page.keyboard.press('Control+z');
  await expect(entries(page, 'Query vectors')).toHaveText(['7/3', '10/3']);
});

test('the embedded playground reads the same link', async ({ page }) => {
  await open(page, `/embed/playground/${RASCHKA_LINK}`);
  await expect(entries(page, 'Output').first()).toHaveText('0.2996');
});

test('a drag is undone and redone in one step', async ({ page }) => {
  await openLink(page, '#v=1&x=1,2');
  const handle = page.getByRole('slider', { name: 'Tip of column 1 of the query matrix' });
  await dragByMouse(page, handle, -2 * (await pixelsPerUnit(handle)), 0);
  await expect(entries(page, 'Query vectors')).toHaveText(['−1', '3']);
  await button(page, 'Undo').click();
  await expect(entries(page, 'Query vectors')).toHaveText(['1', '3']);
  await button(page, 'Redo').click();
  await expect(textbox(page, 'Query matrix, row 1, column 1')).toHaveValue('−1');
});

test('the bench reorders its maps, takes a ReLU and gives each map’s facts', async ({ page }) => {
  await openLink(page, '#v=1&view=bench');
  const verdict = page.getByLabel('The steps against the product');
  await expect(verdict).toContainText('both end at (4, 6)');
  await button(page, 'Move A later').click();
  await expect(verdict).toContainText('both end at (3, 7)');
  await textbox(page, 'Input vector, entry 1').fill('-3');
  await page.getByRole('switch', { name: 'Then ReLU, after B' }).click();
  await expect(verdict).toContainText(/steps end at \(0, 4\).*ends at \(−1, 3\)/);
  await page.getByLabel('Add a map').selectOption({ label: 'Collapse' });
  await expect(page).toHaveURL(/chain=b,relu,a,c/);
  await page.getByText('What each map does').click();
  await expect(page.getByRole('region', { name: 'Facts of Matrix C' }).getByRole('definition')).toHaveText([
    '0',
    '1, so 1 of 2 directions is lost',
    '1, 0',
    '(1, 0), times 1',
    '(0, 1), times 0',
  ]);
});

test('names stay text in the page and in every export, and a plane stands alone', async ({ page }) => {
  await openLink(page, '#v=1&x=1,2;0,1&name=<script>&name=%3D1%2B1');
  await expect(page.getByRole('table', { name: 'Scores' }).getByRole('rowheader')).toHaveText([
    '<script>',
    '=1+1',
  ]);
  expect(JSON.parse(await downloaded(page, 'Download JSON')).names).toEqual(['<script>', '=1+1']);
  for (const [name, text] of Object.entries({ PyTorch: '["<script>", "=1+1"]', LaTeX: '\\text{=1+1}' })) {
    await button(page, name).click();
    expect(await textbox(page, `${name} code`).inputValue()).toContain(text);
    await page.keyboard.press('Escape');
  }

  await button(page, 'SVG or PNG').click();
  expect((await downloaded(page, 'Query space as PNG')).readUInt32BE(16)).toBe(1600);
  const svg = String(await downloaded(page, 'Query space as SVG'));
  expect(svg).toContain('&lt;script&gt;');
  expect(svg).toContain('rgb(11, 92, 196)');
  expect(svg).not.toMatch(/<script|var\(|class=|currentcolor/i);
});

test('the largest head is drawn as heatmaps, whose entries the keyboard reaches', async ({ page }) => {
  await openLink(page, '#v=1');
  await button(page, 'Sizes').click();
  for (const [name, count] of Object.entries({ Tokens: '32', d_model: '16', d_k: '16', d_v: '16' })) {
    await page.getByRole('combobox', { name, exact: true }).selectOption(count);
  }
  await textbox(page, 'Input matrix, row 2, column 16').fill('3');
  const scores = page.getByRole('slider', { name: 'Scores' });
  for (const key of ['ArrowDown', 'ArrowRight']) await scores.press(key);
  await expect(page.getByLabel('Arithmetic of the chosen attention entry')).toContainText(
    /query “cat”, key “cat”.*3·3 = 12/,
  );
});

for (const colorScheme of ['light', 'dark']) {
  test(`has no accessibility faults with everything open, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openLink(page, `#v=1&mask=causal&bq=1,x&memory=${'1,2;'.repeat(9)}`);
    await button(page, 'Sizes').click();
    await entries(page, 'Output').first().click();
    await page.getByText('What each map does').click();
    await page.getByText('Singular values', { exact: true }).first().waitFor();
    await expectAccessible(page);
    await page.getByLabel('Examples').selectOption('relu');
    await page.getByRole('switch', { name: 'Then ReLU, after A' }).waitFor();
    await expectAccessible(page);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a token is dragged with its query in view, and nothing scrolls sideways', async ({ page }) => {
    await openLink(page, '#v=1');
    const handle = page.getByRole('slider', { name: 'Tip of token the' });
    await dragByTouch(page, handle, await pixelsPerUnit(handle), 0);
    await expect(entries(page, 'Query vectors').first()).toHaveText('2');
    await expect(page.getByRole('img', { name: /^Query space/ })).toBeInViewport();

    await page.setViewportSize({ width: 320, height: 640 });
    for (const example of ['worked', 'rotation', 'raschka', 'shears']) {
      await page.getByLabel('Examples').selectOption(example);
      await expect(page.getByLabel('Examples')).toHaveValue(example);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });

  test('a wider head keeps its tokens in view beside the last of its results', async ({ page }) => {
    await openLink(page, '#v=1&x=1,2,0;0,1,1&wq=1,0,1;1,1,0&wk=2,-1,0;0,1,1&wv=1,1,0;0,2,1');
    const value = entries(page, 'Value vectors').first();
    await value.scrollIntoViewIfNeeded();
    const token = textbox(page, 'Input matrix, row 1, column 1');
    await expect(token).toBeInViewport({ ratio: 1 });
    await token.tap();
    await page.keyboard.insertText('5');
    await expect(value).toHaveText('7');
    await expect(value).toBeInViewport({ ratio: 1 });
  });
});
