import {
  alertOn,
  button,
  downloaded,
  downloadedJson,
  lookInto,
  openLab,
  openPanel,
  openTab,
  output,
  sentence,
  settled,
  test,
} from '../gpt2/lab';
import { largestError, pytorch, reference } from '../gpt2/reference';
import { PHONE, expect, expectAccessible, open } from './test';

const [PUBLISHED] = reference.texts;
const numberIn = async (locator) => Number((await locator.textContent()).replace('−', '-'));
const heatmap = (page, name) => page.getByRole('slider', { name, exact: true });

test('the switch fetches GPT-2 only when flipped, within 10 MB, and once', async ({ page, context }) => {
  const responses = [];
  context.on('response', (response) => responses.push(response));
  const weights = () => responses.filter((response) => /\/weights\/|\.wasm/.test(response.url()));
  await open(page, '/');
  await page.waitForLoadState('networkidle');
  expect([weights(), page.workers()]).toEqual([[], []]);

  responses.length = 0;
  const toggle = page.getByRole('switch', { name: 'GPT-2' });
  await toggle.click();
  await expect(output(page, 'Chosen entry')).toBeVisible({ timeout: 60_000 });
  await expect(output(page, 'Shape of Q')).toHaveText('[2, 6, 768]');
  await expect(page.getByText('with weights from the starter set')).toBeVisible();
  expect(weights().some((response) => response.url().includes('wasm-simd'))).toBe(true);
  // The uncompressed sizes, so that it holds on any host.
  const sizes = await Promise.all(
    responses.map(async (response) => (await (await context.request.get(response.url())).body()).length),
  );
  expect(sizes.reduce((a, b) => a + b)).toBeGreaterThan(7e6);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(10e6);

  await page.getByText('The attention weights that these queries and keys give').click();
  const reading = page.getByRole('radiogroup', { name: 'Who is read' }).nth(1);
  await sentence(page, 2).fill(PUBLISHED);
  // Transformer Explainer's published weight for “to” on “Data” is 0.24696.
  await expect(reading).toContainText('Data 25%');
  await sentence(page, 2).fill('The cat sat on the mat on the mat');
  await toggle.click();
  await expect(output(page, 'Query vector')).toHaveText('(1, 3)');
  await toggle.click();
  await expect(sentence(page, 2)).toHaveValue('The cat sat on the mat on the mat');
  await expect(output(page, 'Shape of Q')).toHaveText('[2, 9, 768]');

  responses.length = 0;
  await open(page, '/gpt2/#v=1');
  await settled(page);
  expect(weights().filter((response) => response.url().includes('/weights/'))).toEqual([]);
});

test('the switch draws the plane of two tokens with PyTorch’s angles, and the batch chooses the pair', async ({
  page,
}) => {
  await open(page, '/#v=1&figure=three-maps&gpt2=1&pair=1,5');
  const angles = { inputs: 77.94, queries: 62.2, keys: 47.22, values: 65.83 };
  const angle = (name) => output(page, `Angle between the ${name}`);
  for (const [name, degrees] of Object.entries(angles))
    await expect(angle(name)).toHaveText(`${degrees.toFixed(1)}°`, { timeout: 60_000 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(angle('values')).toBeInViewport();

  // The handle ends on the second token, whose input is 3.381 long.
  await open(page, '/#v=1&figure=three-maps&gpt2=1&pair=1,5&amounts=0,1');
  const tip = page.getByRole('slider', { name: 'Tip of x', exact: true }).first();
  const length = async () =>
    Math.hypot(...(await tip.getAttribute('aria-valuetext')).replaceAll('−', '-').match(/-?[\d.]+/g));
  await expect.poll(length).toBeCloseTo(3.381, 1);
  await tip.press('ArrowRight');
  await expect(page).not.toHaveURL(/amounts=0,1(&|$)/);

  await heatmap(page, 'Input X').click({ position: { x: 100, y: 4 } });
  await expect(page).toHaveURL(/pair=(\d+,0|0,\d+)/);
  await expect(angle('inputs')).not.toHaveText('77.9°');
});

test('the switch shows a recording within 1 MB, marked until the live result replaces it', async ({
  page,
  context,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/weights/**', (route) => released.then(() => route.fallback()));
  await open(page, '/');
  await page.waitForLoadState('networkidle');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  const recording = page.waitForResponse(/recorded/).then(() => [...urls]);
  await page.getByRole('switch', { name: 'GPT-2' }).click();

  await expect(page.getByText('Recorded from GPT-2 for these sentences')).toBeVisible();
  const sizes = await Promise.all(
    (await recording).map(async (url) => (await (await context.request.get(url)).body()).length),
  );
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(1e6);
  const recorded = await heatmap(page, 'Key heatmap').getAttribute('aria-valuetext');
  await sentence(page, 2).fill('I love pizza');
  await expect(page.getByText('for two example sentences, not yours')).toBeVisible();

  release();
  await expect(page.getByText('The embedding of “pizza” is rounded to 8 bits')).toBeVisible({
    timeout: 60_000,
  });
  await expect(page.getByRole('figure').first().getByText('Recorded from GPT-2')).toHaveCount(0);
  await expect(heatmap(page, 'Key heatmap')).toHaveAttribute('aria-valuetext', recorded);
  await expect(alertOn(page)).toHaveCount(0);
});

test('edits reach the picture, the link and the JSON, and can be taken back', async ({ page }) => {
  await openLab(page, [PUBLISHED], '&head=3&edit=0.3:qk:swap&edit=0.*:v:2');
  const { q, k, v } = pytorch[0][0];
  const head = (rows) => rows.map((row) => row.slice(192, 256));
  const edited = await downloadedJson(page);
  expect(edited).toMatchObject({ precision: 'exact', edits: ['0.3:qk:swap', '0.*:v:2'] });
  expect(largestError(head(edited.q[0]), head(k))).toBeLessThan(1e-4);
  await heatmap(page, 'Value heatmap').press('End');
  await lookInto(page, 'entry');
  expect(await numberIn(output(page, 'Products plus bias'))).toBeCloseTo(edited.v[0][5][767], 3);

  await page.getByRole('slider', { name: 'Factor of edit 2' }).fill('1');
  await button(page, 'Remove edit 1').click();
  await expect(page).toHaveURL(/head=11&edit=0\.\*:v:1&tab=entry/);
  const restored = await downloadedJson(page);
  expect(largestError([restored.q[0], restored.v[0]], [q, v])).toBeLessThan(1e-4);
});

test('the light model runs in the kernel, close to PyTorch, and says that it is light', async ({ page }) => {
  await openLab(page, [PUBLISHED], '&precision=light');
  const json = await downloadedJson(page);
  expect(json.precision).toBe('light');
  await expect(page.getByText('light: rounded to 8 bits')).toBeVisible();
  expect(largestError(json.k[0], pytorch[0][0].k)).toBeGreaterThan(1e-3);
  expect(largestError(json.k[0], pytorch[0][0].k)).toBeLessThan(0.1);
});

test('an unequal batch agrees with PyTorch in all 2,304 columns', async ({ page }) => {
  await openLab(page, reference.texts, '&layer=0&head=3');
  const json = await downloadedJson(page);
  expect(json).toMatchObject({
    version: 1,
    model: 'openai-community/gpt2',
    layer: 0,
    head: 3,
    tokenIds: reference.tokenIds,
  });
  pytorch[0].forEach((expected, index) => {
    for (const role of 'qkv') expect(largestError(json[role][index], expected[role])).toBeLessThan(1e-4);
    expect(largestError(json.weights[index], expected.weights[3])).toBeLessThan(1e-4);
  });

  await page.getByRole('combobox', { name: 'Head' }).selectOption('One head');
  await expect(page.getByText('A simplification')).toBeVisible();
  await expect(page).toHaveURL(/layer=0&head=all$/);
  await openPanel(page, 'Take it away');
  const npy = await downloaded(page, 'Download .npy');
  expect(npy.readFloatLE(128)).toBe(json.q[0][0][0]);
  expect((await downloaded(page, 'Download CSV')).toString()).toContain(
    `\n0,0,6601,Data,${json.q[0][0][0]},`,
  );
});

test('an entry is reached by mouse and by key, and traced to its products', async ({ page }) => {
  await openLab(page, [PUBLISHED]);
  await settled(page);
  const { k } = pytorch[0][0];
  const keys = heatmap(page, 'Key heatmap');
  const { height } = await keys.boundingBox();
  await keys.hover({ position: { x: 100, y: (4.5 * height) / 6 } });
  await expect(page.getByRole('img', { name: 'Input row of “users”' })).toBeVisible();

  await page.mouse.move(0, 0);
  for (const key of ['End', 'ArrowUp', 'ArrowLeft']) await keys.press(key);
  await expect(page.getByRole('img', { name: 'Weight column 766' })).toBeVisible();
  expect(await numberIn(output(page, 'Chosen entry'))).toBeCloseTo(k[4][766], 3);

  await lookInto(page, 'entry');
  expect(await numberIn(output(page, 'Products plus bias'))).toBeCloseTo(k[4][766], 3);
  await openPanel(page, 'All 768 products');
  await expect(page.getByRole('group', { name: 'Every product' }).locator('tbody tr')).toHaveCount(768);

  await lookInto(page, 'weights');
  await page.getByRole('textbox', { name: 'Weight column' }).fill('0');
  await button(page, 'Single numbers').click();
  await page.getByRole('application').press('ArrowRight');
  expect(await numberIn(output(page, 'Chosen weight'))).toBeCloseTo(-0.2614, 4);
});

test('score row 3, column 1 is query 3 and key 1', async ({ page }) => {
  await openLab(page, [PUBLISHED]);
  await lookInto(page, 'score');
  await settled(page);
  expect(await numberIn(output(page, 'Chosen score'))).toBeCloseTo(-13.40306, 2);
  await page
    .getByRole('table', { name: 'Scores', exact: true })
    .locator('tbody tr')
    .nth(3)
    .getByRole('button')
    .nth(1)
    .click();
  await expect(heatmap(page, 'Query of token 3, “powers”')).toBeVisible();
  await expect(heatmap(page, 'Key of token 1, “visualization”')).toBeVisible();
  expect(await numberIn(output(page, 'Running total'))).toBeCloseTo(
    await numberIn(output(page, 'Chosen score')),
    2,
  );
});

test('on the full screen the picture and a panel grow, and a press still finds its weight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, '/gpt2/#v=1');
  await settled(page);
  const heightOf = async (name) => (await output(page, name).boundingBox()).height;
  async function enlarge(which, name, least) {
    const before = await heightOf(name);
    await button(page, 'Full screen').nth(which).click();
    await expect.poll(() => heightOf(name)).toBeGreaterThan(least * before);
  }
  await enlarge(0, 'Chosen entry', 1.3);
  await button(page, 'Leave full screen').click();

  await page.getByRole('combobox', { name: 'Head' }).selectOption('One head');
  await lookInto(page, 'weights');
  await enlarge(1, 'Chosen weight', 1.1);
  // A zoom puts the chosen weight in the middle, so a press to the right of it finds the next.
  await page.getByRole('textbox', { name: 'Weight row' }).fill('300');
  await page.getByRole('textbox', { name: 'Weight column' }).fill('1000');
  await button(page, 'Single numbers').click();
  const matrix = page.getByRole('application');
  const { x, y, width, height } = await matrix.boundingBox();
  await page.mouse.click(x + width / 2 + 100, y + height / 2);
  await expect(page.getByRole('textbox', { name: 'Weight column' })).toHaveValue('1001');
  await expect(page.getByRole('textbox', { name: 'Weight row' })).toHaveValue('300');
});

test('awkward and long texts behave, and too many tokens are counted', async ({ page }) => {
  await openLab(page, ['', '   ', 'café 🙂 你好', '<|endoftext|>'], '&layer=40');
  await expect(alertOn(page)).toContainText('layer is “40”');
  expect((await downloadedJson(page)).tokenIds.map(({ length }) => length)).toEqual([0, 3, 9, 1]);
  await expect(page.getByRole('group', { name: 'Tokens and their ids' })).toContainText('你 1/2');

  for (let count = 4; count > 1; count--) await button(page, `Remove sentence ${count}`).click();
  await expect(page.getByText('There are no tokens yet')).toBeVisible();
  await lookInto(page, 'score');
  await sentence(page).fill(' a'.repeat(512));
  await page.getByRole('radio', { name: '3. Softmax' }).check();
  await expect(output(page, 'Shape of V')).toHaveText('[1, 512, 768]');
  await expect(heatmap(page, 'Attention weights')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Colour scale from 0 to 1' })).toBeVisible();
  await sentence(page).fill(' a'.repeat(1025));
  await expect(alertOn(page)).toContainText(/1,025 tokens.*1,024/);
  await expect(button(page, 'Download JSON')).toBeDisabled();
  await expect(sentence(page)).toHaveValue(' a'.repeat(1025));

  await sentence(page).fill('The cat');
  await expect(alertOn(page)).toHaveCount(0);
  await page.keyboard.insertText('word '.repeat(400_000));
  await expect(alertOn(page)).toContainText(/2,000,000 characters.*1,024 tokens/);
  await expect(sentence(page)).toHaveValue('The cat');
  await expect(page).toHaveURL(/text=The%20cat&/);
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 700 }, colorScheme: 'dark' });
  test('a tap chooses an entry, and the open lab fits and passes axe, with a question pending', async ({
    page,
  }) => {
    await open(page, '/gpt2/#v=1');
    await settled(page);
    await heatmap(page, 'Value heatmap').tap({ position: { x: 20, y: 3 } });
    await expect(page.getByRole('img', { name: 'Input row of “The”' })).toBeVisible();
    for (const title of ['Take it away', /^Weights$/]) await openPanel(page, title);
    await lookInto(page, 'score');
    await expect(page.getByText('Opening…')).toHaveCount(0);
    await sentence(page).fill('The elephant');
    await expect(page.getByText('is rounded to 8 bits')).toBeVisible();
    await openTab(page, 'Why this word');
    await openPanel(page, 'Edit a map by hand');
    await button(page, 'Make the edit').click();
    await expect(page.getByRole('button', { name: /^Load .* light/ })).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
});
