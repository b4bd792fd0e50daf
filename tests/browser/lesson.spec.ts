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

const result = (scope, name) => scope.getByRole('status', { name, exact: true });
const expectStep = (page, id) => expect(stepOn(page)).toHaveAttribute('id', id);

test('a clicker takes a small projector through every step, with figure, question and answer in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, '/lesson/');
  await button(page, 'Full screen').click();
  const trials = {
    'three-maps': (step) => expect(result(step, 'Query vector')).toHaveText('(1, 2)'),
    async order(step) {
      await expect(step.getByRole('group', { name: 'Product BA' })).toHaveText('BA =1113');
      await step.getByRole('radiogroup', { name: 'Move B' }).getByRole('radio', { name: /K$/ }).check();
      await expect(result(step, 'Comparison')).toHaveText('The same either way');
    },
    async identity(step) {
      await button(step, 'Value map: Use the identity').click();
      await expect(result(step, 'Next word')).toHaveText('quack');
      await expect(step).toContainText('“says” reads “cow” most: 99%');
    },
    async gpt2(step) {
      await expect(step).toContainText('Computed here');
      await expect(step.getByRole('switch')).toBeVisible();
    },
    async 'turn-a-head'(step) {
      await step.getByRole('slider', { name: 'Turn', exact: true }).click();
      await expect(result(step, 'Likeliest next token')).toHaveText('them');
    },
  };
  await walkTheLesson(page, {
    to: 'no-maps',
    async look(step, id) {
      await trials[id]?.(step);
      const answer = step.locator('details > div').first();
      await expect(answer, id).toBeHidden();
      await step.getByText('Answer', { exact: true }).click();
      for (const part of [step.locator('h2 + p'), answer, step.locator('[data-stage]')])
        await expect(part, id).toBeInViewport({ ratio: 0.999 });
    },
  });
  await expect(button(page, 'Leave full screen')).toBeVisible();
});

test('a control keeps the keys that it uses, and each step keeps its work through reload and Back', async ({
  page,
}) => {
  await open(page, '/lesson/');
  const tip = page.getByRole('slider', { name: 'Tip of x' }).first();
  await dragByMouse(page, tip, await pixelsPerUnit(tip), 0);
  await page.keyboard.press('ArrowRight');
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
