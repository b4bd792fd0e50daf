import { expect, open, pixelsPerUnit, test } from './test';

const apply = ([a, b, c, d], [x, y]) => [a * x + b * y, c * x + d * y];
const MAPS = { Query: [1, 0, 1, 1], Key: [2, -1, 0, 1], Value: [1, 1, 0, 2] };
const near = (vector) => vector.map((entry) => expect.closeTo(entry, 2));
const numbers = (text) => text.match(/−?[\d.]+/g).map((number) => Number(number.replace('−', '-')));

/** Drags on a slow processor, and gives the texts of the named elements as they stood in each frame of the drag. */
async function framesOfDrag(page, handle, elements) {
  const [unit, box] = [await pixelsPerUnit(handle), await handle.boundingBox()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const watched = await Promise.all(
    Object.entries(elements).map(async ([name, locator]) => [name, await locator.elementHandles()]),
  );
  await page.evaluate((groups) => {
    window.drawn = [];
    requestAnimationFrame(function note() {
      const read = (element) => element.ariaValueText ?? (element.value || element.textContent);
      window.drawn.push(Object.fromEntries(groups.map(([name, group]) => [name, group.map(read).join(' ')])));
      requestAnimationFrame(note);
    });
  }, watched);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 3 });
  await page.mouse.move(x - 2 * unit, y + 2.5 * unit, { steps: 12 });
  const frames = await page.evaluate(() => window.drawn);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  expect(new Set(frames.map(({ tip }) => tip)).size).toBeGreaterThan(8);
  return frames.map((frame) =>
    Object.fromEntries(Object.entries(frame).map(([name, text]) => [name, numbers(text)])),
  );
}

test.use({ viewport: { width: 1440, height: 1000 } });

test('in every frame of a drag, the opening figure’s numbers belong to its x', async ({ page }) => {
  await open(page, '/');
  const figure = page.getByRole('figure', { name: 'One vector, three maps' });
  const tip = figure.getByRole('slider', { name: 'Tip of x' });
  const caption = figure.locator('figcaption [class*=live]');
  await caption.last().scrollIntoViewIfNeeded();
  const results = Object.keys(MAPS).map((name) => [
    name,
    figure.getByRole('status', { name: `${name} vector` }),
  ]);
  const cells = figure.getByRole('textbox', { name: 'Input vector' });
  const frames = await framesOfDrag(page, tip, { tip, cells, caption, ...Object.fromEntries(results) });
  for (const { tip: x, ...shown } of frames) {
    const mapped = Object.entries(MAPS).map(([name, map]) => [name, near(apply(map, x))]);
    expect(shown).toEqual({ cells: x, caption: x, ...Object.fromEntries(mapped) });
  }

  // With x still held, a sentence off screen has caught up too.
  const key = apply(MAPS.Key, numbers(await tip.getAttribute('aria-valuetext')));
  const sentence = page.getByText('describes what this token has').locator('[class*=live]').first();
  await expect.poll(async () => numbers(await sentence.textContent())).toEqual(near(key));
});

test('in every frame of a drag, the playground’s queries and scores belong to its tokens', async ({
  page,
}) => {
  const others = [
    [-1, 1],
    [1, -1],
    [2, 0],
    [0, -2],
  ];
  await open(page, `/playground/#x=1,2;${others.join(';')}`);
  await expect(page.getByRole('slider', { name: 'Tip of token 5' })).toBeVisible();
  const tip = page.getByRole('slider', { name: 'Tip of token 1' });
  const firstRow = (name) =>
    page.getByRole('table', { name, exact: true }).locator('tbody tr:first-child button');
  const frames = await framesOfDrag(page, tip, {
    tip,
    query: firstRow('Query vectors'),
    scores: firstRow('Scores'),
  });
  for (const { tip: x, ...shown } of frames) {
    const query = apply(MAPS.Query, x);
    const keys = [x, ...others].map((token) => apply(MAPS.Key, token));
    expect(shown).toEqual({
      query: near(query),
      scores: near(keys.map(([a, b]) => query[0] * a + query[1] * b)),
    });
  }
});
