import { figureOn } from './figureOn';
import { button, expect, open, test } from './test';

test('each figure of “From maps to words” follows the reader', async ({ page }) => {
  await open(page, '/learn/maps-to-words/');

  await test.step('a longer arrow wins a word more of the plane', async () => {
    const { nudge, result } = figureOn(page, 'last-map');
    await expect(result('Word said')).toContainText('“moo”');
    // From (1, 3) to (2.5, 3), which gives h = (1, 0.5) a score of 4 against the 3.5 of “moo”.
    await nudge('The arrow of “woof”', 'ArrowRight', 3);
    await expect(result('Word said')).toContainText('“woof”');
  });

  await test.step('a quarter turn of the output map hands each sound on', async () => {
    const { slider, result } = figureOn(page, 'read-to-said');
    await expect(result('Words favoured')).toHaveText('cow → moo cat → meow dog → woof duck → quack');
    await slider('Rotation of the output projection').fill('90');
    await expect(result('Words favoured')).toContainText('cow → meow cat → nothing');
  });

  await test.step('silencing 10.7 gives PyTorch’s figure', async () => {
    const { root, result } = figureOn(page, 'silence-a-head');
    await root.getByRole('button', { name: /^Layer 10, head 7:/ }).click();
    await expect(result('Chance with the head silenced')).toHaveText('70.2%');
  });

  await test.step('the Try It grades a turn of the real head', async () => {
    const exercise = page.locator('#beat-the-training');
    for (const [turn, says] of [
      ['50°', 'The figure shows 45°'],
      ['-270', 'has to pass 44.6%'],
      ['405', 'Correct'],
    ]) {
      await exercise.getByRole('textbox').fill(turn);
      await button(exercise, 'Check').click();
      await expect(exercise).toContainText(says);
    }
    await expect(exercise.getByRole('slider', { name: 'Rotate', exact: true })).toHaveValue('45');
  });
});
