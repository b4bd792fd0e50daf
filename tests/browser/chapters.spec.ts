// The frame that every chapter shares.
import { CHAPTERS } from '@/content/chapters';
import released from '@/tests/fixtures/anchors-v1.json' with { type: 'json' };
import { figureOn } from './figureOn';
import { PHONE, expect, open, test } from './test';

const folds = (page) => page.locator('main > details[id]');

test('every released anchor, figure and exercise opens from its link, however it is folded @sweep', async ({
  page,
}) => {
  for (const [path, { anchors, figures, exercises }] of Object.entries(released)) {
    await open(page, path);
    const links = [
      ...[...anchors, ...exercises, ...figures.map((id) => `figure-${id}`)].map((id) => [`#${id}`, id]),
      ...figures.map((id) => [`#v=1&figure=${id}`, `figure-${id}`]),
      ...exercises.map((id) => [`#v=1&exercise=${id}`, id]),
    ];
    const missed = await page.evaluate(async (all) => {
      const failures = [];
      for (const [hash, id] of all) {
        for (const fold of document.querySelectorAll('main > details[id]')) fold.open = false;
        scrollTo(0, 0);
        await new Promise((done) => {
          addEventListener('hashchange', () => setTimeout(done), { once: true });
          location.hash = hash;
        });
        const target = document.getElementById(id);
        const top = target?.getBoundingClientRect().top;
        if (!target || target.closest('details:not([open])') || top < -1 || top > innerHeight)
          failures.push(hash);
      }
      return failures;
    }, links);
    expect(missed, path).toEqual([]);
  }
});

test('a folded figure opens on arrival with its link’s numbers, and again after a reload', async ({
  page,
}) => {
  await open(page, '/learn/composition/#v=1&figure=bring-the-cat-home&a=3,0;0,1');
  const { root } = figureOn(page, 'bring-the-cat-home');
  for (const arrive of [() => undefined, () => page.reload()]) {
    await arrive();
    await expect(root).toBeInViewport();
    await expect(root.getByRole('textbox').first()).toHaveValue('3');
    expect(await folds(page).evaluateAll((all) => all.map(({ open }) => open))).toEqual([true, false]);
  }
});

test('printing opens every folded section, and leaves them as they were', async ({ page }) => {
  await open(page, '/learn/composition/');
  await folds(page).first().locator('summary').press('Enter');
  const states = () => folds(page).evaluateAll((all) => all.map(({ open }) => open));
  await page.evaluate(() =>
    addEventListener(
      'beforeprint',
      () => (window.printed = document.querySelectorAll('main > details[open]').length),
    ),
  );
  await page.pdf({ pageRanges: '1' });
  expect(await page.evaluate(() => window.printed)).toBe(2);
  await expect.poll(states).toEqual([true, false]);
});

test('the summary prints on one sheet of A4, and of Letter', async ({ page }) => {
  await open(page, '/learn/summary/');
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('every chapter has a figure on its first screen, a reading time and its sections @sweep', async ({
    page,
  }) => {
    for (const { path } of CHAPTERS) {
      await open(page, path);
      const { y } = await page.getByRole('figure').first().boundingBox();
      expect(y, path).toBeLessThan(664 / 2);
      await expect(page.getByText(/In about \d+ minutes/), path).toBeVisible();
      const listed = await page
        .getByRole('navigation', { name: 'Sections' })
        .getByRole('link')
        .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
      const sections = page.locator('main > h2, main > details[id]');
      expect(listed, path).toEqual(await sections.evaluateAll((all) => all.map(({ id }) => id)));
    }
  });

  test('a whole head, and training, each fit one screen', async ({ page }) => {
    for (const [chapter, id] of [
      ['queries-keys-values', 'whole-head'],
      ['learned-maps', 'training'],
    ]) {
      await open(page, `/learn/${chapter}/#figure-${id}`);
      const { height } = await page.locator(`#figure-${id} [data-stage]`).boundingBox();
      expect(height, id).toBeLessThanOrEqual(664);
    }
  });
});
