import { KEYBOARD, TOUCH } from './hands';
import { PHONE, button, expect, open, test, textbox } from './test';

async function openAt(page, chapter, id) {
  await open(page, `/learn/${chapter}/#${id}`);
  return page.locator(`#${id}`);
}

for (const [way, hands, device] of [
  ['by keyboard alone', KEYBOARD, {}],
  ['by touch at 390 px', TOUCH, PHONE],
]) {
  test.describe(way, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    async function check(exercise, feedback) {
      await hands.press(button(exercise, 'Check'));
      await expect(exercise.getByRole('status')).toHaveText(feedback);
    }

    async function fill(exercise, entries) {
      for (const [index, entry] of entries.entries())
        await hands.type(exercise.getByRole('textbox').nth(index), entry);
    }

    test('replace each matrix with the identity', async ({ page }) => {
      const exercise = await openAt(page, 'queries-keys-values', 'replace-with-the-identity');
      const predict = (outcome, name) =>
        hands.choose(exercise.getByRole('radiogroup', { name: outcome }).getByRole('radio', { name }));
      const weights = (when) => exercise.getByRole('table', { name: `Weights ${when}` }).locator('tbody');

      for (const [weightsWill, valuesWill, lost, feedback] of [
        ['Change', 'Stay', 'looks for', /^Not finished. You have WQ right/],
        ['Change', 'Stay', 'can be found by', /^Not finished. You have WQ and WK right/],
        ['Change', 'Change', 'contributes', /^Not quite. Without WV the attention weights do not move/],
      ]) {
        await expect(button(exercise, 'Swap in the identity')).toBeDisabled();
        await predict('The attention weights', weightsWill);
        await predict('The values', valuesWill);
        await predict('The outputs', 'Change');
        await hands.press(button(exercise, 'Swap in the identity'));
        await expect(exercise.getByRole('slider')).toHaveValue('1');
        const isSame = (await weights('before').innerText()) === (await weights('after').innerText());
        expect(isSame).toBe(lost === 'contributes');
        await hands.choose(exercise.getByRole('radio', { name: lost }));
        await check(exercise, feedback);
        if (!isSame) await hands.press(exercise.getByRole('button', { name: 'Go on to' }));
      }
      await predict('The attention weights', 'Stay');
      await check(exercise, /^Correct/);
    });

    test('compose two matrices', async ({ page }) => {
      await open(page, '/#compose-two-maps');
      await fill(page.locator('#compose-two-maps'), ['1', '1', '1', '3']);
      await check(page.locator('#compose-two-maps'), /^Correct/);

      await openAt(page, 'composition', 'the-other-order');
      await hands.press(page.locator('details:has(#undo-a-map) > summary'));
      for (const [id, entries] of [
        ['the-other-order', ['2', '1', '2', '2']],
        ['the-missing-factor', ['2', '-1', '1', '2']],
        ['undo-a-map', ['1/2', '0,5', '0', 'sqrt(1)']],
      ]) {
        await fill(page.locator(`#${id}`), entries);
        await check(page.locator(`#${id}`), /^Correct/);
      }

      const shape = page.locator('#hit-the-shape');
      await hands.move(shape.getByRole('slider', { name: 'column 2' }), -1, 1);
      await hands.move(shape.getByRole('slider', { name: 'column 1' }), -1, 2);
      await check(shape, /^Correct/);

      const practice = page.locator('#practice');
      await fill(practice, ['1', '1', '0', '4']);
      await check(practice, /^Correct/);
      await hands.press(button(practice, 'Next problem'));
      await expect(practice.getByRole('heading')).toHaveText('Problem 2');

      const fold = await openAt(page, 'queries-keys-values', 'fold-query-and-key');
      await fill(fold, ['2', '3', '0', '1']);
      await check(fold, /^Correct/);
    });

    test('read the two diagrams', async ({ page }) => {
      async function solve(exercise, boxes) {
        for (const [label] of boxes) await hands.press(button(exercise, label));
        await check(exercise, /^Not finished. The boxes are right/);
        for (const [, result, product, matrixShape, resultShape] of boxes) {
          await hands.type(textbox(exercise, `${result} equals`), product);
          await hands.type(textbox(exercise, `Shape of ${product.split(' ')[1]}`), matrixShape);
          await hands.type(textbox(exercise, `Shape of ${result}`), resultShape);
        }
        await check(exercise, /^Correct/);
      }
      const ask = ['Linear 1', 'Q', 'X W_Q', '64x16', '(T, d_k)'];
      const writeBack = ['Linear 4', 'O', 'Z W_O', 'h*d_v, 64', '5 64'];

      const block = await openAt(page, 'who-reads-whom', 'read-the-block');
      await hands.press(button(block, 'Softmax'));
      await check(block, /^Not quite. Softmax: It is not linear at all/);
      await hands.press(button(block, 'Softmax'));
      await solve(block, [
        ask,
        ['Linear 2', 'K', 'X W_K', '[64,16]', '5,16'],
        ['Linear 3', 'V', 'X W_V', '64,16', '5,16'],
        writeBack,
        ['Linear 5', 'H', 'N W_1', '64,256', 'T x d_ff'],
        ['Linear 6', 'F', 'R W_2', '256,64', '5,64'],
      ]);
      await hands.press(button(block, 'Scale'));
      await expect(block.getByText('It learns nothing')).toBeVisible();

      await solve(page.locator('#read-cross-attention'), [
        ask,
        ['Linear 2', 'K', 'M W_K', '64,16', 'S,16'],
        ['Linear 3', 'V', 'M W_V', '64,16', '7,16'],
        writeBack,
      ]);
    });
  });
}
