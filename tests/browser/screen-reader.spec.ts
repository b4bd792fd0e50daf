// What a screen reader is given to say: the live regions whose text is new, and not hidden from it.
import { button, expect, open, test } from './test';

/** Starts listening, and gives a way to read what has been said. */
async function listen(scope) {
  await scope.evaluate((element) => {
    window.said = [];
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) =>
        (target.closest ? target : target.parentElement)?.closest('[aria-live=polite]'),
      );
      for (const region of new Set(regions))
        if (region && !region.querySelector(':scope > [aria-hidden]'))
          window.said.push(`${region.ariaLabel ?? ''} ${region.textContent}`.trim());
    }).observe(element, { characterData: true, childList: true, subtree: true });
  });
  return () => scope.evaluate(() => window.said);
}

test('a motion is heard at its end, and not frame by frame', async ({ page }) => {
  await open(page, '/#v=1&figure=three-maps&t=0');
  await expect(page.getByRole('status', { name: 'Value vector' })).toHaveText('(1, 2)');
  const said = await listen(page.getByRole('main'));
  await button(page.getByRole('figure').first(), 'Play').click();
  await expect
    .poll(async () => new Set(await said()))
    .toEqual(new Set(['Input (1, 2)', 'Query vector (1, 3)', 'Key vector (0, 2)', 'Value vector (3, 4)']));
});

test('a paused motion says where it stopped', async ({ page }) => {
  await page.clock.install();
  await open(page, '/#v=1&figure=three-maps&t=0');
  const figure = page.getByRole('figure').first();
  const value = page.getByRole('status', { name: 'Value vector' });
  await expect(value).toHaveText('(1, 2)');
  await page.clock.pauseAt(Date.now() + 60_000);
  const said = await listen(figure);
  await button(figure, 'Play').click();
  await page.clock.runFor(1000);
  await expect(value).not.toHaveText('(1, 2)');
  expect(await said()).toEqual([]);
  await button(figure, 'Pause').click();
  await expect.poll(said).toContain(`Value vector ${await value.textContent()}`);
});

test('the playground says the rows that an edit changes, and no others', async ({ page }) => {
  await open(page, '/playground/#v=1&x=1,2;0,1&wq=1,0;1,1&wk=2,-1;0,1&wv=1,1;0,2');
  const maps = page.getByRole('figure', { name: 'Three maps' });
  await expect(maps).toContainText('Query, 2: (0, 1).');
  const said = await listen(maps);
  await maps.getByRole('slider', { name: 'Tip of token 2' }).press('ArrowUp');
  await expect.poll(said).toEqual(['Query, 2: (0, 1.5).', 'Key, 2: (−1.5, 1.5).', 'Value, 2: (1.5, 3).']);

  // Under the mask, the first token reads only itself, so its output is its value.
  const attention = page.getByRole('figure', { name: 'Attention' });
  await listen(attention);
  await attention.getByRole('switch', { name: 'Causal mask' }).click();
  await expect.poll(said).toContain('Output, 1: (3, 4).');
});
