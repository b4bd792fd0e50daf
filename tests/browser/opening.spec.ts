import { PHONE, dragByMouse, dragByTouch, expect, open, pixelsPerUnit, pressTool, test } from './test';

const figureOf = (page) => page.getByRole('figure', { name: 'One vector, three maps' });
const cell = (page, name) => figureOf(page).getByRole('textbox', { name, exact: true });
const handle = (page, name) => figureOf(page).getByRole('slider', { name, exact: true });

async function expectResults(page, ...texts) {
  for (const [index, name] of ['Query vector', 'Key vector', 'Value vector'].entries()) {
    await expect(page.getByRole('status', { name, exact: true })).toHaveText(texts[index]);
  }
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });
  test('the worked example is already drawn', async ({ page }) => {
    await page.goto('/');
    await expectResults(page, '(1, 3)', '(0, 2)', '(3, 4)');
    await expect(page.getByRole('img', { name: /^Value space; v at \(3, 4\)/ })).toBeVisible();
  });
});

test('x and the columns move by mouse and by key, and the prose follows', async ({ page }) => {
  await open(page, '/');
  const x = handle(page, 'Tip of x');
  const unit = await pixelsPerUnit(x);
  await dragByMouse(page, x, unit + 3, unit - 2);
  await expectResults(page, '(2, 3)', '(3, 1)', '(3, 2)');
  await expect(page.getByText('describes what this token has')).toContainText('(3, 1)');

  await dragByMouse(page, handle(page, 'Tip of column 2 of the query matrix'), -unit, 0);
  await expect(cell(page, 'Query matrix, row 1, column 2')).toHaveValue('−1');

  await x.press('ArrowLeft');
  await x.press('ArrowLeft');
  await x.press('Shift+ArrowUp');
  await expectResults(page, '(−0.1, 2.1)', '(0.9, 1.1)', '(2.1, 2.2)');

  await pressTool(figureOf(page), 'Reset');
  await expectResults(page, '(1, 3)', '(0, 2)', '(3, 4)');
});

test('halfway to the maps, dragging one column leaves the other as it was', async ({ page }) => {
  await open(page, '/');
  await handle(page, 'Passage from the identity to each map').fill('0.5');
  const tip = handle(page, 'Tip of column 2 of the query matrix');
  await dragByMouse(page, tip, -(await pixelsPerUnit(tip)), 0);
  await expect(cell(page, 'Query matrix, row 1, column 2')).toHaveValue('−1');
  await expect(cell(page, 'Query matrix, row 2, column 1')).toHaveValue('1');
});

test('the link that flips the switch works a second time', async ({ page }) => {
  await open(page, '/');
  const gpt2 = page.getByRole('switch', { name: 'GPT-2' });
  for (let time = 0; time < 2; time++) {
    await page.getByRole('link', { name: /flip the switch/i }).click();
    await expect(gpt2).toBeChecked();
    await gpt2.click();
    await expect(gpt2).not.toBeChecked();
  }
});

test('a cell takes numbers as people write them, and can be scrubbed', async ({ page }) => {
  await open(page, '/');
  const entry = cell(page, 'Input vector, entry 1');
  const query = page.getByRole('status', { name: 'Query vector' });
  for (const [text, result] of [
    ['−0,5', '(−0.5, 1.5)'],
    ['1/2', '(0.5, 2.5)'],
    ['sqrt(2)/2', '(0.71, 2.71)'],
    ['½', '(0.5, 2.5)'],
    ['cos(30°)', '(0.87, 2.87)'],
    ['2', '(2, 4)'],
  ]) {
    await entry.fill(text);
    await expect(query).toHaveText(result);
    await expect(entry).toHaveValue(text);
  }
  await dragByMouse(page, entry, 62, 0);
  await expect(query).toHaveText('(3, 5)');
  await entry.press('ArrowDown');
  await expect(query).toHaveText('(2, 4)');
});

test('a half-typed or bad cell says why, and the figure keeps its last good value', async ({ page }) => {
  await open(page, '/');
  const entry = cell(page, 'Key matrix, row 1, column 1');
  for (const [text, message] of [
    ['-', /Keep typing/],
    ['1/0', /divides by zero/],
    ['two', /“two” is not known/],
  ]) {
    await entry.fill(text);
    await expect(figureOf(page).getByRole('alert')).toHaveText(message);
    await expectResults(page, '(1, 3)', '(0, 2)', '(3, 4)');
  }
  await entry.blur();
  await expect(entry).toHaveValue('two');
  await pressTool(figureOf(page), 'Reset');
  await expect(entry).toHaveValue('2');
});

test('zero vectors, singular matrices and 1e6 stay in the frame', async ({ page }) => {
  for (const [state, results] of [
    ['x=0,0&wq=0,0;0,0', ['(0, 0)', '(0, 0)', '(0, 0)']],
    ['wq=1,2;2,4&wk=0,1;0,0', ['(5, 10)', '(2, 0)', '(3, 4)']],
    ['x=1e6,0&wv=-1e6,0;0,1', ['(1×10⁶, 1×10⁶)', '(2×10⁶, 0)', '(−1×10¹², 0)']],
  ]) {
    await open(page, `/#v=1&figure=three-maps&${state}`);
    await expectResults(page, ...results);
    expect(await figureOf(page).innerHTML()).not.toMatch(/NaN|Infinity/);
    const isInside = () =>
      figureOf(page)
        .locator('[data-plane-span] svg > g:not([class*=numbers]) > *')
        .evaluateAll((parts) =>
          parts.map((part) => {
            const [box, frame] = [part, part.ownerSVGElement].map((each) => each.getBoundingClientRect());
            return (
              box.left >= frame.left &&
              box.right <= frame.right &&
              box.top >= frame.top - 4 &&
              box.bottom <= frame.bottom
            );
          }),
        );
    await expect.poll(isInside).not.toContain(false);
    // Twelve arrows, and their labels.
    expect((await isInside()).length).toBeGreaterThan(20);
  }
});

test('the passage from the identity can be scrubbed and played', async ({ page }) => {
  await open(page, '/');
  const passage = handle(page, 'Passage from the identity to each map');
  await passage.fill('0');
  await expectResults(page, '(1, 2)', '(1, 2)', '(1, 2)');
  await passage.fill('0.5');
  await expectResults(page, '(1, 2.5)', '(0.5, 2)', '(2, 3)');
  await figureOf(page).getByRole('button', { name: 'Play' }).click();
  await expectResults(page, '(1, 3)', '(0, 2)', '(3, 4)');
});

test('a phrase in the prose lights its arrow and its column', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('button', { name: 'first column' }).focus();
  await expect(figureOf(page).locator('[class*="glow"]')).toHaveCount(1);
  await expect(cell(page, 'Query matrix, row 2, column 1').locator('..')).not.toHaveCSS('box-shadow', 'none');
  await expect(cell(page, 'Query matrix, row 2, column 2').locator('..')).toHaveCSS('box-shadow', 'none');
});

test('two steps land where their product does', async ({ page }) => {
  await open(page, '/#figure-two-steps-one-map');
  await page.getByRole('textbox', { name: 'First matrix, row 1, column 2' }).fill('2');
  await expect(page.getByRole('status', { name: 'After the first step' })).toHaveText('(3, 1)');
  await expect(page.getByRole('status', { name: 'After the second step' })).toHaveText('(−1, 3)');
  await expect(page.getByRole('status', { name: 'Or both in one step' })).toHaveText('(−1, 3)');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a touch takes the nearest handle, with all three results in view', async ({ page }) => {
    await open(page, '/');
    // The two columns' touch boxes overlap here, and the second lies on top.
    const unit = await pixelsPerUnit(handle(page, 'Tip of x'));
    await dragByTouch(page, handle(page, 'Tip of column 1 of the query matrix'), unit, 0);
    await dragByTouch(page, handle(page, 'Tip of x'), -2 * unit, unit);
    await expectResults(page, '(−2, 0)', '(−3, 1)', '(0, 2)');
    await expect(page.getByRole('status', { name: 'Value vector' })).toBeInViewport();
    await expect(handle(page, 'Tip of x')).toBeInViewport();
  });
});
