import { solveAnExercise } from './flows';
import { scanned, stepOn, walkTheLesson } from './lesson';
import {
  PHONE,
  button,
  dragByMouse,
  dragByTouch,
  expect,
  expectAccessible,
  open,
  pixelsPerUnit,
  test,
} from './test';
import { textFaults } from './textFaults';
import { noteCanvasText, typeSizes } from './typeSize';

const result = (scope, name) => scope.getByRole('status', { name, exact: true });
const expectStep = (page, id) => expect(stepOn(page)).toHaveAttribute('id', id);

async function expectLegible(page, id) {
  const small = async () => (await typeSizes(page.locator('main'))).filter(({ size }) => size < 13.99);
  await expect.poll(small, { message: id }).toEqual([]);
  expect(await textFaults(stepOn(page)), id).toEqual([]);
}

test('a clicker takes a small projector through every step, with all of it in view and no type under 14 px @sweep', async ({
  page,
}) => {
  await noteCanvasText(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/lesson/');
  await button(page, 'Full screen').click();
  const trials = {
    'three-maps': (step) => expect(result(step, 'Query vector')).toHaveText('(1, 2)'),
    'a-whole-model': (step) => step.getByRole('radio', { name: '4 Answer' }).check(),
    async compose(step) {
      for (const [index, entry] of [...'2122'].entries())
        await step.getByRole('textbox').nth(index).fill(entry);
      await button(step, 'Check').click();
      await expect(step.getByRole('status')).toContainText('order');
    },
    async order(step) {
      await expect(step.getByRole('group', { name: 'Product BA' })).toHaveText('BA =1113');
      await step.getByRole('radiogroup', { name: 'Move B' }).getByRole('radio', { name: /K$/ }).check();
      await expect(result(step, 'Comparison')).toHaveText('The same either way');
    },
    async identity(step) {
      await button(step, 'Value map: Use the identity').click();
      await expect(result(step, 'Next word')).toHaveText('quack');
      await expect(step).toContainText('“says” attends most to “cow”: 99%');
    },
    async gpt2(step) {
      await expect(step).toContainText('Computed here');
      await expect(step.getByRole('switch')).toBeVisible();
    },
    async 'turn-a-head'(step) {
      await step.getByRole('slider', { name: 'Rotate', exact: true }).click();
      await expect(result(step, 'Likeliest next token')).toHaveText('them');
    },
  };
  await walkTheLesson(page, {
    to: 'no-maps',
    async look(step, id) {
      await expectLegible(page, id);
      await trials[id]?.(step);
      const answer = step.locator('details > div').first();
      await expect(answer, id).toBeHidden();
      await step.getByText('Answer', { exact: true }).click();
      for (const part of [step.locator('h2 + p'), answer, step.locator('[data-stage]')])
        await expect(part, id).toBeInViewport({ ratio: 0.999 });
      await expectLegible(page, id);
    },
  });
  await expect(button(page, 'Leave full screen')).toBeVisible();

  // A figure that outgrows its slide scrolls, and is not shrunk.
  await page.goto('/lesson/#compose');
  const help = page.getByRole('button', { name: /^(Hint|Next hint|Show solution)$/ });
  await help.click();
  while (await help.isVisible()) await help.click();
  const last = stepOn(page).locator('[aria-live] p').last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport({ ratio: 0.99 });
  await expectLegible(page, 'the solution');
});

test('the measure of type follows scaling, in HTML, in SVG and on a canvas', async ({ page }) => {
  await noteCanvasText(page);
  await page.goto('about:blank');
  await page.setContent(`<main><div style="scale: 0.5; font-size: 20px">HTML
    <svg width="50" viewBox="0 0 100 100"><text y="50">SVG</text></svg>
    <canvas width="400" style="width: 100px"></canvas></div></main>`);
  await page.locator('canvas').evaluate((canvas) => canvas.getContext('2d').fillText('canvas', 0, 20));
  expect(await typeSizes(page.locator('main'))).toEqual([
    { text: 'HTML', size: 10 },
    { text: 'SVG', size: 5 },
    { text: 'canvas', size: 1.25 },
  ]);
});

test('the arrows move the step after a pointer has used any control, but not while the reader types', async ({
  page,
}) => {
  const [slider, cell] = [
    (name) => page.getByRole('slider', { name }).first(),
    page.getByRole('textbox').first(),
  ];
  const uses = [
    ['three-maps', () => dragByMouse(page, slider('Tip of x'), 40, 0)],
    ['ellipse', () => dragByMouse(page, slider('Direction'), 40, 0)],
    ['ellipse', () => dragByMouse(page, cell, 18, 0)],
    ['order', () => page.getByRole('radio', { name: 'Rotation' }).first().click()],
    ['gpt2', () => slider('Query heatmap').click()],
  ];
  await open(page, '/lesson/');
  const inputs = () => stepOn(page).locator('[data-stage]').ariaSnapshot();
  for (const [id, use] of uses) {
    await page.goto(`/lesson/#${id}`);
    await expectStep(page, id);
    if (id === 'gpt2') await expect(stepOn(page)).toContainText('Computed here');
    await use();
    const left = await inputs();
    await page.keyboard.press('ArrowRight');
    await expect(stepOn(page)).not.toHaveAttribute('id', id);
    await page.keyboard.press('ArrowLeft');
    await expectStep(page, id);
    await expect.poll(inputs, { message: id }).toBe(left);
  }

  await page.goto('/lesson/#ellipse');
  await expectStep(page, 'ellipse');
  await cell.click();
  for (const key of ['ControlOrMeta+a', '2', 'ArrowLeft', '1']) await page.keyboard.press(key);
  await expect(cell).toHaveValue('12');
  await dragByMouse(page, cell, 18, 0);
  for (const key of ['ControlOrMeta+a', '4', 'ArrowLeft', '3']) await page.keyboard.press(key);
  await expect(cell).toHaveValue('34');
  await page.keyboard.press('PageDown');
  await expectStep(page, 'lost-direction');
});

test('a control reached by Tab keeps its keys, and each step keeps its work through reload and Back', async ({
  page,
}) => {
  await open(page, '/lesson/');
  const tip = page.getByRole('slider', { name: 'Tip of x' }).first();
  await dragByMouse(page, tip, await pixelsPerUnit(tip), 0);
  for (const key of ['Shift+Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(result(page, 'Query vector')).toHaveText('(2.5, 2)');
  await expect(page).toHaveURL(/#v=1&at=three-maps&x=2\.5,2&t=0$/);
  await page.keyboard.press('PageDown');
  await expectStep(page, 'a-whole-model');
  await page.keyboard.press('ArrowRight');

  const slider = page.getByRole('slider', { name: 'Direction' });
  await page.getByRole('textbox').last().press('Tab');
  await expect(slider).toBeFocused();
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/at=ellipse&angle=/);
  const angle = await slider.inputValue();
  await button(page, 'Next').click();
  await expectStep(page, 'lost-direction');
  await page.evaluate(() => (window.isSameDocument = true));
  await page.goBack();
  await expect(slider).toHaveValue(angle);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  await page.reload();
  await expect(slider).toHaveValue(angle);

  // Two steps show this figure, and neither takes the other's inputs.
  await page.goto('/lesson/#three-maps');
  await expect(result(page, 'Query vector')).toHaveText('(2.5, 2)');
  await page.goto('/lesson/#gpt2');
  await expect(page.getByRole('switch')).toBeChecked();
  await page.goBack();
  await expect(result(page, 'Query vector')).toHaveText('(2.5, 2)');
  await button(page, 'Reset').click();
  await expect(result(page, 'Query vector')).toHaveText('(1, 2)');
  await expect(page.locator('main [role=alert]')).toHaveCount(0);

  await page.goto('/lesson/#v=1&at=nowhere');
  await expect(page.locator('main [role=alert]')).toContainText('the step “nowhere”');
});

test('the exercise neither shows nor changes the lecturer’s saved answer', async ({ page }) => {
  await solveAnExercise(page, '');
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await saved();
  expect(before).toContain('compose-two-maps');
  await open(page, '/lesson/#compose');
  const cells = page.getByRole('textbox');
  for (const [index, entry] of [...'2122'].entries()) {
    await expect(cells.nth(index)).toHaveValue('');
    await cells.nth(index).fill(entry);
  }
  await expect(stepOn(page)).not.toContainText('Solved');
  await button(page, 'Check').click();
  await expect(stepOn(page).getByRole('status')).toContainText('order');
  await expect(stepOn(page).getByRole('status')).toBeInViewport({ ratio: 0.99 });
  await expect(page).toHaveURL(/#compose$/);
  // Nor does a rehearsal leave its answer for the class to see.
  await page.reload();
  await page.locator('html[data-ready]').waitFor();
  await cells.nth(1).fill('5');
  await expect(cells.first()).toHaveValue('');
  expect(await saved()).toBe(before);
});

test('the QR code scans in the dark theme, and says when phones cannot follow it', async ({
  page,
  baseURL,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const dialog = page.getByRole('dialog');
  await open(page, '/lesson/');
  await button(page, 'QR code').click();
  await expect(dialog).toContainText('Phones cannot reach this address');
  await expectAccessible(page, 'dialog');

  const site = baseURL.replace('127.0.0.1', 'classroom.test');
  await open(page, `${site}/lesson/#v=1&at=order&a=wk`);
  await button(page, 'QR code').click();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('PageDown');
  expect(await scanned(page)).toBe(`${site}/lesson/#order`);
  await expect(dialog).toContainText(`${site}/lesson/#order`);
  await expect(dialog).not.toContainText('cannot reach');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the plan keeps its released anchors and opens a step, which a student follows by touch', async ({
    page,
  }) => {
    await open(page, '/teach/');
    expect(await page.locator('main h3[id]').evaluateAll((all) => all.map(({ id }) => id))).toEqual(
      expect.arrayContaining([
        'one-vector-three-maps',
        'a-matrix-is-a-rule',
        'composition',
        'queries-ask-keys-answer-values-carry',
        'the-real-thing',
        'why-three',
      ]),
    );
    await page.goto('/teach/#the-plan-with-times-and-answers');
    await expect(page.getByText(/–50 min$/)).toBeVisible();
    await page.getByRole('link', { name: 'A whole language model in the plane' }).tap();
    await page.locator('html[data-ready] #a-whole-model figure').waitFor();
    await page.getByRole('combobox', { name: 'Animal' }).selectOption('duck');
    await expect(result(page, 'Next word')).toHaveText('quack');
    await button(page, 'Previous').tap();
    const tip = page.getByRole('slider', { name: 'Tip of x' }).first();
    await dragByTouch(page, tip, await pixelsPerUnit(tip), 0);
    await expect(result(page, 'Query vector')).toHaveText('(2, 2)');
    await walkTheLesson(page, {
      to: 'no-maps',
      look: async (_, id) =>
        expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBe(390),
    });
  });
});
