import { figureOn } from './figureOn';
import { PHONE, button, dragByMouse, dragByTouch, expect, open, pixelsPerUnit, test } from './test';

const modelOn = (page) => figureOn(page, 'model-in-the-plane');

test('the sentence, each map and the identity change the word, and the link keeps them', async ({ page }) => {
  await open(page, '/');
  const model = modelOn(page);
  const word = model.result('Next word');
  await expect(word).toHaveText('moo');
  await model.part('combobox', 'Animal').selectOption('cat');
  await expect(word).toHaveText('meow');
  await model.part('combobox', 'Animal').selectOption('cow');

  const query = model.slider('The query of “says”');
  await expect(query).toHaveCount(0);
  await model.button('Show step 2').click();
  const unit = await pixelsPerUnit(query);
  await dragByMouse(page, query, 3 * unit, 3 * unit);
  await expect(word).toHaveText('quack');
  await expect(model.root).toContainText('“says” attends most to “pond”: 93%');
  await expect(model.cell('Query map, row 2, column 1')).toHaveValue('2');
  await model.button('Query map: Put it back').click();
  await model.button('Key map: Use the identity').click();
  await expect(word).toHaveText('nothing');
  await model.button('Key map: Put it back').click();

  await model.button('Show step 3').click();
  await model.nudge('The value of “cow”', 'ArrowLeft', 4);
  await model.nudge('The value of “cow”', 'ArrowUp', 4);
  await expect(word).toHaveText('woof');
  await expect(page).toHaveURL(/figure=model-in-the-plane&wv=0.2,-1.4;1.4,0.2&step=3$/);
  await open(page, '/embed/model-in-the-plane/#v=1&wv=0.2,-1.4;1.4,0.2&step=3');
  await expect(word).toHaveText('woof');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('it is within three screens of the top, and a control and its word are on screen together', async ({
    page,
  }) => {
    await open(page, '/');
    const model = modelOn(page);
    const swap = model.button('Value map: Use the identity');
    await model.option('3 Carry').tap();
    const [top, { y, height }] = [(await model.root.boundingBox()).y, await swap.boundingBox()];
    expect(y + height - top).toBeLessThan(664);
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(3 * 664);

    const value = model.slider('The value of “cow”');
    await dragByTouch(page, value, 0, 4 * (await pixelsPerUnit(value)));
    await expect(model.result('Next word')).toHaveText('quack');
  });

  test('the cow is made to quack by touch, after a diagnosed mistake', async ({ page }) => {
    await open(page, '/embed/make-the-cow-quack/');
    const value = page.getByRole('slider', { name: 'The value of “cow”' });
    const unit = await pixelsPerUnit(value);
    await dragByTouch(page, value, -2 * unit, -2 * unit);
    await button(page, 'Check').tap();
    await expect(page.getByRole('status')).toContainText('the cow barks');
    await dragByTouch(page, value, 2 * unit, 6 * unit);
    await button(page, 'Check').tap();
    await expect(page.getByRole('status')).toContainText('Correct');
  });
});
