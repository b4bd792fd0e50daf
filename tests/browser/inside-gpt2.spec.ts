// The expected values are PyTorch's, from scripts/reference/insights.py.
import { readFileSync } from 'node:fs';
import { button, output, test } from '../gpt2/lab';
import { TENSORS } from '../gpt2/mockHub';
import { figureOn } from './figureOn';
import { expect, expectAccessible, open, openUnfolded, pressTool } from './test';

const CHAPTER = '/learn/inside-gpt2/';
const pytorch = JSON.parse(readFileSync(new URL('../fixtures/gpt2/insights.json', import.meta.url), 'utf8'));
const percent = (fraction) => `${Math.round(100 * fraction)}%`;

test('every figure moves, with no worker and no weights', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openUnfolded(page, CHAPTER);

  const layer = figureOn(page, 'one-layer-three-results');
  await layer.slider('Size of the input').fill('0');
  await expect(layer.result('Length of the query')).toHaveText('9.5');
  await layer.toggle('Add the bias').click();
  await expect(layer.result('Length of the query')).toHaveText('0.0');

  const shapes = figureOn(page, 'split-and-split-again');
  await shapes.slider('Tokens').fill('9');
  await expect(shapes.result('Split into heads')).toHaveText('3 of [2, 12, 9, 64]');
  await expect(page.locator('p', { hasText: 'changes only the last axis' })).toContainText('[2, 9, 2304]');

  const heads = figureOn(page, 'one-head-or-twelve');
  await expect(heads.row('As twelve heads', 2)).toHaveText(pytorch.lastToken[2].map(percent));
  await heads.option('1 (no scaling)').check();
  const powers = pytorch.lastToken[2].map((weight) => weight ** 8);
  expect(powers[0] / powers.reduce((a, b) => a + b)).toBeGreaterThan(0.995);
  await expect(heads.row('As twelve heads', 2).first()).toHaveText('>99%');

  const input = figureOn(page, 'every-head-reads-everything');
  await input.slider('Head').fill('3');
  await expect(page.locator('p', { hasText: 'uses columns' })).toContainText(/192–255.*960–1023.*1728–1791/);
  await input.slider('Add to input 700').fill('1');
  await expect(input.result('Heads whose query moves')).toHaveText('12 of 12');

  const word = figureOn(page, 'one-word-two-sentences');
  await expect(word.result('Similarity')).toHaveText('1.000');
  await word.slider('Layer').fill('11');
  await expect(word.result('Similarity')).toHaveText(pytorch.similarity['other-sense'][11].toFixed(3));
  await word.part('combobox', 'Against').selectOption({ label: 'She sat by the savings bank' });
  await expect(word.result('Similarity')).toHaveText(pytorch.similarity.savings[11].toFixed(3));

  const tour = figureOn(page, 'named-heads');
  await tour.option('Induction').check();
  await tour.option('lamp').last().check();
  await expect(tour.result('Attention: most read')).toHaveText(
    `“river”, ${percent(pytorch.pattern['5.5'][8][3])}`,
  );

  const plane = figureOn(page, 'head-in-the-plane');
  await plane.option('2.2').check();
  await expect(plane.result('Share of the scores kept')).toContainText(percent(pytorch.share['2.2']));

  const rank = figureOn(page, 'rank-of-a-head');
  await expect(rank.result('Singular value')).toHaveText(pytorch.spectrum['4.11'][63].toFixed(1));
  await rank.slider('Number').press('ArrowRight');
  await expect(rank.result('Singular value')).toHaveText('0');

  const trial = figureOn(page, 'change-a-real-head');
  await trial.option('Key').check();
  await expect(trial.result('After: most read')).toHaveText(
    `“old”, ${percent(pytorch.trial['identity-k'].weights[5][1])}`,
  );
  await trial.option('Drop a bias').check();
  await expect(trial.result('Largest change of scores')).toContainText('up to');
  await expect(trial.result('Largest change of weights')).toHaveText('none');

  const block = figureOn(page, 'one-whole-block');
  let learned = 0;
  for (const step of await block.root.getByRole('button', { name: /^Step/ }).all()) {
    await step.click();
    learned += Number((await block.result('What the step learns').textContent()).replace(/\D/g, ''));
  }
  const sizes = Object.entries(TENSORS)
    .filter(([name]) => name.startsWith('h.0.') && name !== 'h.0.attn.bias')
    .map(([, { shape }]) => shape.reduce((a, b) => a * b));
  expect(learned).toBe(sizes.reduce((a, b) => a + b));

  expect(page.workers()).toEqual([]);
  expect(fetched.filter((url) => /\/weights\/|\.wasm/.test(url))).toEqual([]);
});

test('one press runs a figure live, and a deep layer asks first', async ({ page, hub }) => {
  await open(page, `${CHAPTER}#v=1&figure=head-in-the-plane&head=0.2`);
  const plane = figureOn(page, 'head-in-the-plane');
  await expect(plane.root).toContainText('Recorded from GPT-2, layer 0, head 2');
  await plane.toggle('Run live').click();
  await expect(plane.root).toContainText('Live from GPT-2', { timeout: 60_000 });
  await expect(plane.result('Share of the scores kept')).toContainText(percent(pytorch.share['0.2']));

  // Three centred keys span a plane.
  await plane.cell('Sentence 1').fill('The cat sat');
  await expect(plane.result('Share of the scores kept')).toContainText('100%');
  await plane.cell('Sentence 1').fill('');
  await expect(plane.root.getByRole('alert')).toContainText('empty');

  await plane.cell('Sentence 1').fill('The cat');
  await page.keyboard.insertText('word '.repeat(400_000));
  await expect(plane.root.getByRole('alert')).toContainText('It was not put in');
  await expect(plane.cell('Sentence 1')).toHaveValue('The cat');

  // The edited sentence's result must not be passed off as another head's.
  await plane.cell('Sentence 1').fill('The cat sat');
  await plane.option('4.11').check();
  await expect(plane.root.getByRole('button', { name: /^Load .* MB: the light/ })).toBeVisible();
  await expect(plane.result('Share of the scores kept')).toHaveCount(0);
  await plane.root.getByRole('button', { name: 'Show the recorded example' }).click();
  await expect(plane.root).toContainText('Recorded from GPT-2, layer 4, head 11');
  expect(hub.requests).toEqual([]);
});

test('a released link keeps its typed sentence, and the box holds still while it is typed in', async ({
  page,
}) => {
  const typed = encodeURIComponent(JSON.stringify({ 'The cat sat on the mat': 'A dog ran' }));
  await open(page, `${CHAPTER}#v=1&figure=change-a-real-head&live=1&typed=${typed}`);
  await expect(figureOn(page, 'change-a-real-head').cell('Sentence 1')).toHaveValue('A dog ran');

  await open(page, `${CHAPTER}#v=1&figure=named-heads&head=0.1&live=1`);
  const tour = figureOn(page, 'named-heads');
  await expect(tour.root).toContainText('Live from GPT-2', { timeout: 60_000 });
  const depth = async () =>
    (await tour.cell('Sentence 1').boundingBox()).y - (await tour.root.boundingBox()).y;
  const before = await depth();
  await tour.cell('Sentence 1').fill('The cat');
  await expect(tour.result('Weight spent on the job')).toHaveText('Nothing to do here');
  expect(await depth()).toBeCloseTo(before, 0);
});

test('a code sample has a tab for each library, and copies the file', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openUnfolded(page, CHAPTER);
  await page.getByRole('tab', { name: 'PyTorch' }).press('ArrowLeft');
  await expect(page.getByRole('tabpanel')).toContainText('F.split');
  await button(page, 'Copy the MAX code').click();
  const file = readFileSync('content/samples/combined-projection/in_max.py', 'utf8');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(file);
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });
  test('the recorded figures and every sample still read', async ({ page }) => {
    await page.goto(CHAPTER);
    await expect(output(page, 'Share of the scores kept')).toContainText(percent(pytorch.share['4.11']));
    await page.getByText('The columns of a head, and the code').last().click();
    await expect(page.getByRole('tabpanel')).toHaveCount(4);
  });
});

test('Build the projection runs the code, survives an endless loop, and keeps code out of links', async ({
  page,
}) => {
  await open(page, `${CHAPTER}#v=1&exercise=build-the-projection&answer.code=stranger()`);
  const exercise = page.locator('#build-the-projection');
  await exercise.scrollIntoViewIfNeeded();
  const editor = exercise.locator('.cm-content');
  const verdict = exercise.getByRole('status');
  await expect(editor).toContainText('Ready to use');

  async function check(code) {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
    await page.keyboard.press('Tab');
    await expect(button(exercise, 'Check')).toBeFocused();
    await page.keyboard.press('Enter');
  }

  const runaway = 'const rows = []; for (let i = 0; i < 768; i--) rows.push(new Array(2304).fill(0))';
  await check(runaway);
  await expect(verdict).toContainText(/Line 1: .*never ends/, { timeout: 60_000 });
  await expect(exercise.getByRole('img', { name: 'failed' })).toHaveCount(0);
  await page.reload();
  await exercise.scrollIntoViewIfNeeded();
  await expect(editor).toHaveText(runaway);

  const layer = 'const qkv = tf.layers.dense({ units: 2304, weights: [weight, bias] }).apply(x);\n';
  await check(`${layer}const [q, k, v] = tf.split(qkv, 3);`);
  await expect(verdict).toContainText('Line 2', { timeout: 60_000 });
  await expect(exercise.getByRole('img', { name: 'passed' })).toHaveCount(3);

  await check(`${layer}const [q, k, v] = tf.split(qkv, 3, -1); console.log(q);`);
  await expect(verdict).toHaveText(/^Correct/);
  await expect(exercise.getByRole('img', { name: 'passed' })).toHaveCount(6);
  await expect(exercise.getByRole('log')).toHaveText('Tensor [2, 3, 768]');
  await expectAccessible(page, '#build-the-projection');

  await pressTool(exercise, 'Share');
  for (const field of [/^Link/, /^Embed code/]) {
    const offer = await page.getByRole('dialog').getByRole('textbox', { name: field }).inputValue();
    expect(offer).toContain('build-the-projection');
    expect(offer).not.toContain('qkv,');
    expect(offer).not.toContain('answer.');
  }
});
