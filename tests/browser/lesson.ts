// What a lecturer and a room do with the lesson.
import jsQR from 'jsqr';
import { expect, open } from './test';

export const stepOn = (page) => page.locator('main > section:visible');

/** Clicks on from the step on show until `to`, seeing each figure work, and calls `look` at each. */
export async function walkTheLesson(page, { to, look = async () => {} }) {
  const ids = await page.locator('main > section').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toContain(to);
  for (const id of ids.slice(ids.indexOf(await stepOn(page).getAttribute('id')), ids.indexOf(to) + 1)) {
    const step = page.locator(`#${id}`);
    await expect(step.getByRole('button', { name: /^(Reset|Start again)$/ }), id).toBeVisible();
    await expect(page.locator('main [role=alert]'), id).toHaveCount(0);
    await look(step, id);
    if (id !== to) await page.keyboard.press('PageDown');
  }
}

export async function showGpt2InTheLesson(page, site) {
  await open(page, `${site}/lesson/#gpt2`);
  await expect(stepOn(page)).toContainText('Computed here');
  await walkTheLesson(page, { to: 'turn-a-head' });
  await expect(page.getByRole('status', { name: 'Likeliest next token' })).toHaveText('Mary');
}

/** What a camera reads from the screen, if it takes only dark squares on a light ground. */
export async function scanned(page) {
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  const png = await page.getByRole('dialog').screenshot();
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      {
        resizeWidth: 400,
        resizeQuality: 'high',
      },
    );
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(picture, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data.join(), width, height };
  }, png.toString('base64'));
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height, { inversionAttempts: 'dontInvert' })
    ?.data;
}
