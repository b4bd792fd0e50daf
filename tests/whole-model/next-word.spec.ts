import { dragByMouse, expect, expectAccessible, halfTurnOf, open } from '../browser/test';
import {
  alertOn,
  button,
  downloadedJson,
  openLab,
  openPanel,
  openTab,
  output,
  sentence,
  settled,
  test,
  typeWord,
} from '../gpt2/lab';
import votes from '../fixtures/votes.json' with { type: 'json' };
import { largestError, nextWords, pytorchHeads } from '../gpt2/reference';

/** The first half of `npm run test:full` has downloaded it. */
const MODEL = process.env.GPT2_FILE || '.cache/gpt2/model.safetensors';
test.use({ hubFile: MODEL });

const SLOWLY = { timeout: 400_000 };
const load = (page, precision) =>
  page.getByRole('button', { name: new RegExp(`^Load .* MB: the ${precision} model`) });
const word = (page) => output(page, 'Likeliest next token').first();

test('the light model is made from the hub, says its word, changes it with a map, and is cached', async ({
  page,
  hub,
}) => {
  await openLab(page, ['Monday, Tuesday, Wednesday,'], '&precision=light');
  await openTab(page, 'Why this word');
  // This sentence has a recording, which stands in until the model has arrived.
  const live = page.getByText('light: rounded to 8 bits').first();
  await load(page, 'light').click();
  await expect(live).toBeVisible(SLOWLY);
  await expect(word(page)).toHaveText('Thursday');
  await openPanel(page, 'Edit a map by hand');
  await page.getByRole('combobox', { name: 'Where' }).selectOption('Every head');
  await button(page, 'Make the edit').click();
  await expect(word(page)).toHaveText(',');
  await expect(page.getByRole('row', { name: /^Thursday/ })).toContainText(/(7[6-9]|8[0-3])\.\d%/);
  await expect(page).toHaveURL(/predict=1&edit=\*\.\*:q:identity&precision=light$/);
  await expectAccessible(page);

  hub.requests.length = 0;
  await page.reload();
  await expect(live).toBeVisible(SLOWLY);
  await expect(word(page)).toHaveText(',');
  await button(page, 'Remove edit 1').click();
  await expect(word(page)).toHaveText('Thursday');
  expect(await downloadedJson(page)).toMatchObject({ precision: 'light', edits: [] });
  expect(hub.requests).toEqual([]);
  await expect(alertOn(page)).toHaveCount(0);
});

test('from a picked file, the JSON agrees with PyTorch, and the light model then needs no file', async ({
  page,
  hub,
}) => {
  const { texts, edits, ids, probabilities } = nextWords.find((each) => each.texts.length === 2);
  await openLab(page, texts, `&predict=1&edit=${edits[0]}`);
  await expect(load(page, 'exact')).toBeVisible();
  await openPanel(page, /^Weights$/);
  await page.getByLabel('Choose a model.safetensors').setInputFiles(MODEL);
  await expect(word(page)).toBeVisible(SLOWLY);
  const json = await downloadedJson(page);
  expect(json).toMatchObject({ precision: 'exact', edits });
  expect(json.next.map((tokens) => tokens.map(({ id }) => id))).toEqual(ids);
  expect(json.next[0].map(({ token }) => token)).toContain(' Mary');
  expect(
    largestError(
      json.next.flat().map(({ probability }) => probability),
      probabilities,
    ),
  ).toBeLessThan(1e-4);

  await page.getByRole('radio', { name: 'Light' }).check();
  await expect(page.getByText('light: rounded to 8 bits').first()).toBeVisible(SLOWLY);
  await page.reload();
  await expect(word(page)).toBeVisible(SLOWLY);
  expect(hub.requests).toEqual([]);
});

test('the live model gives a dragged half turn PyTorch’s figures, and silences heads with a pause', async ({
  page,
}) => {
  await open(page, '/gpt2/');
  await openPanel(page, /^Weights$/);
  await page.getByLabel('Choose a model.safetensors').setInputFiles(MODEL);
  await expect(page.getByText('with weights from your file').first()).toBeVisible(SLOWLY);
  const tip = page.getByRole('slider', { name: 'Tip of the query of “to”' });
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, SLOWLY);
  await dragByMouse(page, tip, ...(await halfTurnOf(tip)));
  await expect(word(page)).toHaveText('them');
  await expect(page).toHaveURL(/edit=9\.9:q:plane:-1,0;0,-1/);
  const [[them, mary]] = (await downloadedJson(page)).next;
  expect(largestError([them.probability, mary.probability], [0.3066, 0.2371])).toBeLessThan(1e-4);

  const [, { text, silenced }] = pytorchHeads;
  await button(page, 'Remove edit 1').click();
  await page.getByRole('textbox', { name: 'Sentence 1' }).fill(text);
  await page.getByRole('combobox', { name: 'Show' }).selectOption('silence');
  const progress = page.getByRole('progressbar', { name: 'Heads ablated' });
  await expect(progress).not.toHaveAttribute('value', '0');
  await button(page, 'Cancel').click();
  const done = await progress.getAttribute('value');
  await page.waitForTimeout(1000);
  await expect(progress).toHaveAttribute('value', done);
  await button(page, 'Go on').click();
  await expect(progress).toHaveCount(0, SLOWLY);
  const [[{ probability }]] = (await downloadedJson(page)).next;
  const moves = silenced.map((chance) => Math.abs(chance - probability));
  const strongest = moves.indexOf(Math.max(...moves));
  await expect(page.getByRole('list', { name: 'The strongest heads' }).locator('strong').first()).toHaveText(
    `${Math.floor(strongest / 12)}.${strongest % 12}`,
  );
});

test('a new sentence opens on its strongest head until one is chosen, and any word can be explained', async ({
  page,
}) => {
  const expected = votes.gpt2.votes.find(({ text }) => text === 'The keys to the cabinet');
  const heading = page.getByRole('heading', { name: /^2\./ });
  await open(page, '/gpt2/');
  await openPanel(page, /^Weights$/);
  await page.getByLabel('Choose a model.safetensors').setInputFiles(MODEL);
  await expect(page.getByText('with weights from your file').first()).toBeVisible(SLOWLY);
  await sentence(page).fill(expected.text);
  await typeWord(page, 'Word to explain', 'are');
  await typeWord(page, 'Word to compare with', 'is');
  await expect(output(page, 'Sum of the votes')).toHaveText('+3.36');
  await expect(heading).toContainText('head 7.4');
  await expect(output(page, 'What the head does')).toContainText('favours “are” over “is” by 0.46');
  const json = await downloadedJson(page);
  expect(json.votes).toMatchObject({ word: expected.word, against: expected.against });
  for (const part of ['heads', 'mlps', 'embedding', 'biases', 'total'])
    expect(largestError([json.votes[part]], [expected[part]]), part).toBeLessThan(1e-3);

  await page.getByRole('button', { name: /^Layer 3, head 2/ }).click();
  await sentence(page).fill('The dogs near the tree');
  await typeWord(page, 'Word to explain', 'flibbertigibbet');
  await expect(page.getByText('That is 6 tokens')).toBeVisible();
  await settled(page);
  await expect(heading).toContainText('head 3.2');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('ablation');
  await expect(page.getByRole('button', { name: /^Layer 11, head 0: [+−]?\d/ })).toBeVisible(SLOWLY);
});

test('after the exact model has ended its tab, the reader is asked first and offered the light one', async ({
  page,
  context,
  hub,
}) => {
  await openLab(page, ['Monday, Tuesday,'], '&predict=1');
  await load(page, 'exact').click();
  await expect(word(page)).toHaveText('Wednesday', SLOWLY);
  // A reload is no death.
  await page.reload();
  await expect(word(page)).toHaveText('Wednesday', SLOWLY);

  const address = page.url();
  const devTools = await context.newCDPSession(page);
  const crash = page.waitForEvent('crash');
  devTools.send('Page.crash').catch(() => undefined);
  await crash;
  hub.requests.length = 0;
  const after = await context.newPage();
  await after.goto(address);
  for (const again of [false, true]) {
    if (again) await after.reload();
    await expect(after.getByText('may not have enough memory')).toBeVisible(SLOWLY);
    await expect(button(after, 'Use the exact model')).toBeVisible();
    await expect(word(after)).toHaveCount(0);
  }
  await after.getByRole('button', { name: /the light model$/ }).click();
  await expect(word(after)).toHaveText('Wednesday', SLOWLY);
  expect(hub.requests).toEqual([]);

  // Only one model is in memory: the other precision takes the worker's place.
  const [ofLight] = after.workers();
  await after.getByRole('radio', { name: 'Exact' }).check();
  await button(after, 'Use the exact model').click();
  await expect(after.getByText('exact: float32').first()).toBeVisible(SLOWLY);
  expect(after.workers()).toHaveLength(1);
  expect(after.workers()).not.toContain(ofLight);
});
