import { figureOn } from './figureOn';
import { dragByMouse, expect, open, test } from './test';

const PATH = '/learn/learned-maps/';
const SOLVED = /^0\.00\d$/;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a step is an outer product, and halves the error', async ({ page }) => {
  await open(page, PATH);
  const figure = figureOn(page, 'follow-the-gradient');
  await expect(figure.result('Loss')).toHaveText('18.5');
  await figure.button('Take a step').click();
  await expect(figure.result('Loss')).toHaveText('4.63');
  // −0.1 times the column (2, 1) times the row (6, −1).
  await expect(figure.group('The last step')).toHaveText(/^−1.20.2−0.60.1/);
  await figure.nudge('Tip of row 1 of the map', 'ArrowLeft', 1);
  await expect(figure.group('The last step')).toHaveCount(0);
});

test('the model learns from the next word, keeps a drag in mid-run, and says when it is stuck', async ({
  page,
}) => {
  await open(page, PATH);
  const figure = figureOn(page, 'learn-the-next-word');
  const loss = figure.result('Loss');
  await expect(figure.result('Right predictions')).toHaveText('0 of 16');
  await figure.button('One step').click();
  await figure.button('One step').click();
  await expect(figure.result('Step')).toHaveText('Step 2 of 300');

  const before = await loss.innerText();
  await figure.slider('The query of “says”').scrollIntoViewIfNeeded();
  await dragByMouse(page, figure.slider('The query of “says”'), -40, 0);
  await expect(loss).not.toHaveText(before);
  const dragged = await loss.innerText();
  await expect(page).toHaveURL(/changes=/);
  await page.reload();
  await expect(loss).toHaveText(dragged);

  await figure.button('Train').click();
  await expect(figure.result('Right predictions')).toHaveText('16 of 16');
  await expect(figure.result('Next word')).toHaveText('moo');

  await figure.option('All three').check();
  await figure.cell('Seed').fill('38');
  await figure.button('Train').click();
  await expect(figure.result('Outcome')).toContainText('did not learn the task: softmax has saturated');
  await figure.cell('Seed').fill('many');
  await expect(figure.root.getByRole('alert')).toContainText('whole number from 1 to 999');
  await expect(figure.result('Step')).toHaveText('Step 300 of 300');
});

test('the error goes back to the maps, unless softmax is saturated', async ({ page }) => {
  await open(page, `${PATH}#v=1&figure=one-error-backwards&stage=5`);
  await expect(figureOn(page, 'one-error-backwards').group('Gradient of the query map')).toContainText(
    '11.85',
  );
  const figure = figureOn(page, 'saturated-softmax');
  await figure.slider('Multiply the scores by').fill('8');
  await expect(figure.row('Norm of the gradient at softmax', 1)).toHaveText(/^0\.000/);
  await expect(figure.row('Norm of the gradient that reaches “says”', 1)).toHaveText(/^3\./);
});

test('a link opens the two runs in their fold, part of the way through', async ({ page }) => {
  await open(page, `${PATH}#v=1&figure=training&seed=42&t=0.5`);
  const figure = figureOn(page, 'training');
  await expect(figure.cell('Seed').first()).toHaveValue('42');
  await expect(figure.result('Step')).toHaveText('Step 50 of 200');
  await figure.button('Train').click();
  await expect(figure.result('Loss')).toHaveText([SOLVED, SOLVED]);
});

test('the three misreadings compute from what the reader moves', async ({ page }) => {
  await open(page, PATH);

  await test.step('big entries can cancel', async () => {
    const figure = figureOn(page, 'entries-and-action');
    await figure.nudge('Direction of x', 'ArrowLeft', 32);
    expect(Number(await figure.result('Length of xA').innerText())).toBeLessThan(1);
    await expect(figure.result('Length of xB')).toHaveText('1.00');
    await figure.cell('Matrix A, row 2, column 2').fill('2');
    await expect(
      page.getByText('lengths by 4. In its weakest direction, it multiplies them by 0.'),
    ).toBeVisible();
  });

  await test.step('other coordinates leave every score alone', async () => {
    const figure = figureOn(page, 'other-coordinates');
    await figure.slider('Rotate').fill('180');
    await expect(figure.result('Largest change in an entry')).toHaveText('2.00');
    await figure.slider('Stretch').fill('2');
    await expect(figure.result('Largest change in a score')).toHaveText('0.00');
    await figure.slider('Stretch').fill('1');
    await figure.toggle('Change the keys to match').click();
    // A half turn of the queries alone negates every score, and the largest is 3.75.
    await expect(figure.result('Largest change in a score')).toHaveText('7.50');
  });

  await test.step('the steps round a matrix can hide a change to it', async () => {
    const figure = figureOn(page, 'one-matrix-alone');
    await figure.slider('Add to the marked entries').fill('2');
    for (const [by, alone] of [
      ['Softmax', '4.00'],
      ['Layer norm', '6.00'],
      ['Another map', '6.00'],
    ]) {
      await figure.option(by).check();
      await expect(figure.result('Change, judged alone')).toHaveText(alone);
      await expect(figure.result('Change, in its place')).toHaveText('0.00');
    }
  });
});
