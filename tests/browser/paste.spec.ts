import { PHONE, button, expect, expectAccessible, open, paste, test, textbox } from './test';

const WITH_IDS = 'word,id,a,b\nup,41,5,6\ndown,57,7,8';
const use = (page) => button(page.getByRole('dialog'), 'Use these numbers');

test('a paste in doubt waits in a preview, which works by keyboard', async ({ page }) => {
  await open(page, '/playground/#v=1');
  const cell = textbox(page, 'Input matrix, row 1, column 1');
  await paste(cell, WITH_IDS);
  await expect(page.getByRole('list', { name: 'Left out' })).toContainText('id: 41, 57');
  await expect(use(page)).toBeFocused();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(cell).toBeFocused();
  await expect(button(page, 'Undo')).toBeDisabled();

  await paste(cell, WITH_IDS);
  await page.getByLabel('Column 1, word').selectOption('Numbers');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Row 1, column 1 is “up”');
  await expect(use(page)).toBeDisabled();
  await page.getByLabel('Column 1, word').selectOption('Names');
  await page.getByRole('switch', { name: 'Transpose' }).press('Space');
  await use(page).press('Enter');
  await expect(page).toHaveURL(/x=5,7;6,8&.*name=a&name=b/);
  await expect(cell).toBeFocused();
});

test('3,4 in a vector asks, in the playground and in a figure', async ({ page }) => {
  for (const [path, name] of [
    ['/playground/#v=1&x=1,2', 'Input vector'],
    ['/#figure-two-steps-one-map', 'Starting vector'],
  ]) {
    await open(page, path);
    const [first, second] = [1, 2].map((entry) => textbox(page, `${name}, entry ${entry}`));
    await paste(first, '3,4');
    await use(page).click();
    await expect(second).toHaveValue('4');
    await paste(second, '1,5');
    await page.getByRole('radio', { name: 'One number, 1.5' }).check();
    await use(page).click();
    await expect(second).toHaveValue('1.5');
    await expect(first).toHaveValue('3');
  }
});

test('a column of words names the tokens', async ({ page }) => {
  await open(page, '/playground/#v=1');
  await paste(textbox(page, 'Name of token 1'), 'we\r\nall\r\nran\r\n');
  await expect(page).toHaveURL(/x=1,2;-1,1;1,-1&.*name=we&name=all&name=ran/);
});

test('a file that is not UTF-8 is refused with the remedy', async ({ page }) => {
  await open(page, '/playground/#v=1');
  const buffer = Buffer.from('word;a;b\nüber;1;2\n', 'latin1');
  await page.getByLabel('Open a file').setInputFiles({ name: 'words.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('main').getByRole('alert')).toContainText('CSV UTF-8');
});

test('an exercise takes a pasted matrix of its own size', async ({ page }) => {
  await open(page, '/learn/matrix-as-rule/');
  const exercise = page.locator('#place-the-columns');
  const cell = exercise.getByRole('textbox').first();
  await paste(cell, '[1 2 3]');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    '1 × 3, and the size here is 2 × 2',
  );
  await page.keyboard.press('Enter');
  await paste(cell, 'array([[ 0, -2],\n       [ 2,  0]])');
  await expect(cell).toHaveValue('0');
  await button(exercise, 'Check').click();
  await expect(exercise).toContainText('Correct');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the preview of a large table keeps its button on screen', async ({ page }) => {
    await open(page, '/playground/#v=1');
    const row = (_, at) => `word${at}${'\t0.125'.repeat(16)}`;
    await paste(
      textbox(page, 'Input matrix, row 1, column 1'),
      ['Table 2', ...Array.from({ length: 32 }, row)].join('\n'),
    );
    await expect(use(page)).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole('dialog').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await use(page).tap();
    await expect(textbox(page, 'Name of token 32')).toHaveValue('word31');
  });
});
