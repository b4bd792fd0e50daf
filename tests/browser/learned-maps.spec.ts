import { figureOn } from './figureOn';
import { expect, open, test } from './test';

const PATH = '/learn/learned-maps/';
const SOLVED = /^0\.00\d$/;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('training runs in a worker on demand, from the reader’s seed', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await open(page, PATH);
  const figure = figureOn(page, 'training');
  const losses = figure.result('Loss');
  const entries = () => figure.group('Query matrix').allInnerTexts();
  const startingLosses = await losses.allInnerTexts();
  expect(Math.min(...startingLosses.map(Number))).toBeGreaterThan(0.5);
  expect(workers).toHaveLength(0);

  await figure.button('Train').click();
  await expect(losses).toHaveText([SOLVED, SOLVED]);
  expect(workers).toHaveLength(1);
  const [first, second] = await entries();
  expect(first).not.toBe(second);

  await figure.slider('Progress of training').fill('0');
  await expect(losses).toHaveText(startingLosses);
  await figure.slider('Progress of training').fill('1');

  const seed = figure.cell('Seed').last();
  await seed.fill('many');
  await expect(figure.root.getByRole('alert')).toContainText('whole number from 1 to 999');
  await seed.fill('3');
  await expect.poll(entries).toEqual([first, first]);
});

test('a link opens the training part of the way through', async ({ page }) => {
  await open(page, `${PATH}#v=1&figure=training&seed=42&t=0.5`);
  const figure = figureOn(page, 'training');
  await expect(figure.cell('Seed').first()).toHaveValue('42');
  await expect(figure.result('Step')).toHaveText('Step 50 of 200');
});

test('training says so when it cannot be loaded, and can be tried again', async ({ page, context }) => {
  await open(page, PATH);
  const figure = figureOn(page, 'training');
  await context.route('**/*.js*', (route) => route.abort());
  await figure.button('Train').click();
  await expect(figure.root.getByRole('alert')).toContainText('TensorFlow.js could not be loaded');
  await context.unroute('**/*.js*');
  await figure.button('Try again').click();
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
