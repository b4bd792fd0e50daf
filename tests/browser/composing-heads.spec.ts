import { figureOn } from './figureOn';
import { expect, open, test } from './test';

test('each figure of “Heads that work together” follows the reader', async ({ page }) => {
  await open(page, '/learn/composing-heads/');

  await test.step('head 2 needs head 1', async () => {
    const { option, toggle, result } = figureOn(page, 'continue-a-list');
    await option('river').check();
    await expect(result('Next word')).toContainText('“cloud”');
    await toggle('Ablate head 1').click();
    await expect(result('Next word')).toContainText('“river”');
  });

  await test.step('a rotation makes a previous-token head', async () => {
    const { slider, result } = figureOn(page, 'look-one-back');
    await expect(result('Position attended to')).toHaveText('position 3');
    await slider('Rotation of the query matrix').fill('-60');
    await expect(result('Position attended to')).toHaveText('position 2');
  });

  await test.step('keys that read the note make an induction head', async () => {
    const { option, result } = figureOn(page, 'word-or-note');
    await expect(result('Next word')).toContainText('“lamp”');
    await option('the note').check();
    await expect(result('Next word')).toContainText('“river”');
  });

  await test.step('the rows of the key matrix undo a rotation of the value matrix', async () => {
    const { root, slider, nudge, result } = figureOn(page, 'write-and-read');
    await slider('Rotation of the value matrix').fill('90');
    await expect(result('Next word')).toContainText('“lamp”');
    for (const key of ['ArrowDown', 'ArrowLeft']) await nudge('Tip of row 1 of the key matrix', key, 2);
    for (const key of ['ArrowRight', 'ArrowDown']) await nudge('Tip of row 2 of the key matrix', key, 2);
    await expect(slider('Rotation of the key matrix')).toHaveValue('-90');
    await expect(result('Next word')).toHaveText('“river”, 95%');
    await expect(root).toContainText('72 of the 72');
  });

  await test.step('GPT-2’s link is found and cut, with PyTorch’s figures', async () => {
    const found = figureOn(page, 'find-the-link');
    await found.root.getByRole('button', { name: /^Layer 4, head 11/ }).click();
    await expect(found.result('Composition score')).toHaveText('0.102');
    const { option, result } = figureOn(page, 'cut-the-link');
    await option('keys').check();
    await expect(result('Weight on the continuation')).toHaveText('27%, and was 80%');
  });
});
