import { PRESETS } from '@/lib/scene/presets';
import { button, expect, open, pressTool, test } from './test';
import { textFaults } from './textFaults';

test.use({ viewport: { width: 1920, height: 1080 } });

test('each of the playground’s examples is larger on the full screen, with no text cut or overlapping @sweep', async ({
  page,
}) => {
  await open(page, '/playground/#v=1');
  for (const { id } of PRESETS) {
    await page.getByLabel('Examples').selectOption(id);
    await expect(page.getByLabel('Examples')).toHaveValue(id);
    for (const figure of await page.getByRole('figure').all()) {
      const heightOfType = async () => (await figure.getByRole('heading').boundingBox()).height;
      const usual = await heightOfType();
      await pressTool(figure, 'Full screen');
      await expect.poll(heightOfType, { message: id }).toBeGreaterThan(1.15 * usual);
      await expect(figure.locator('[data-stage]'), id).toBeInViewport({ ratio: 0.99 });
      expect(await textFaults(figure), id).toEqual([]);
      await button(figure, 'Leave full screen').click();
    }
  }
});

test('the search for cut and overlapping text finds both in a squeezed figure', async ({ page }) => {
  await open(page, '/playground/#v=1');
  await page.getByLabel('Examples').selectOption('raschka');
  await expect(page.getByLabel('Examples')).toHaveValue('raschka');
  const figure = page.getByRole('figure').first();
  await figure.evaluate((element) => {
    element.style.width = '400px';
    element.querySelectorAll('input').forEach((input) => (input.style.maxWidth = '30px'));
    element.querySelectorAll('td').forEach((cell) => (cell.style.position = 'absolute'));
  });
  expect(await textFaults(figure)).toEqual(
    expect.arrayContaining(['cut: journey', expect.stringMatching(/^overlap/)]),
  );
});
