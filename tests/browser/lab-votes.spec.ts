// Votes and composition in the lab, from the recordings. The expected figures are PyTorch's.
import pytorch from '../fixtures/votes.json' with { type: 'json' };
import {
  button,
  downloadedJson,
  lookInto,
  openLab,
  openTab,
  output,
  settled,
  test,
  typeWord,
} from '../gpt2/lab';
import { largestError, pytorchHeads } from '../gpt2/reference';
import { PHONE, expect, expectAccessible, open } from './test';

const [DRINK] = pytorch.gpt2.votes;
const LIST = pytorch.gpt2.votes.at(-1).text;
const total = (page) => output(page, 'Sum of the votes');
const ranking = (page) => page.getByRole('list', { name: 'The strongest heads' }).getByRole('button');
const offer = (page) => page.getByRole('button', { name: /^Load .* the light model/ });

test('the votes for Mary against John add up, and a head’s vote splits over the tokens', async ({
  page,
  hub,
}) => {
  await open(page, '/gpt2/');
  await expect(total(page)).toHaveText('+2.01');
  await expect(page.getByText(/^heads \+3\.23/).locator('..')).toHaveText(
    /MLPs \+0\.12 embedding −0\.01 biases −1\.33/,
  );
  await expect(page.getByRole('img', { name: `MLP 10: +${DRINK.mlps[10].toFixed(2)}` })).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'The guess after each layer' }).getByRole('listitem'),
  ).toContainText(['them 76%', 'Mary 61%']);
  await ranking(page).first().click();
  await openTab(page, 'What it does');
  await expect(output(page, 'What the head does')).toHaveText(
    /attends most to “Mary”.*favours “Mary” over “John” by 1\.16/,
  );
  await expect(page.getByRole('link', { name: 'attention sink' })).toBeVisible();
  await page.getByRole('button', { name: /^Layer 10, head 7/ }).click();
  await expect(output(page, 'What the head does')).toContainText('favours “John” over “Mary” by 1.03');
  await expectAccessible(page);

  const { votes } = await downloadedJson(page);
  expect(Object.keys(votes)).toEqual(['word', 'against', 'heads', 'mlps', 'embedding', 'biases', 'total']);
  expect(largestError(votes.heads, DRINK.heads)).toBeLessThan(1e-3);
  expect(hub.requests).toEqual([]);
});

test('typed words are kept by a reload, and an unlikely one asks for the model', async ({ page }) => {
  await openLab(page, [DRINK.text], '&predict=1');
  await page.getByRole('combobox', { name: 'Word to compare with' }).fill(' John ');
  await expect(total(page)).toHaveText('+2.01');
  await expect(page.getByRole('heading', { name: 'What does head 9.6 do?' })).toBeVisible();
  await typeWord(page, 'Word to explain', 'John');
  await typeWord(page, 'Word to compare with', 'Mary');
  await expect(page).toHaveURL(/predict=1&word=1757&against=5335$/);
  await page.reload();
  await expect(total(page)).toHaveText('−2.01');
  await expect(page.getByRole('heading', { name: 'What does head 10.7 do?' })).toBeVisible();

  await typeWord(page, 'Word to explain', 'banana');
  await expect(offer(page)).toHaveCount(1, { timeout: 60_000 });
  await expect(total(page)).toHaveCount(0);
  await expect(page.getByRole('combobox', { name: 'Word to explain' })).toHaveValue('banana');
  await typeWord(page, 'Word to explain', '');
  await expect(page.getByText('Choose two different words')).toBeVisible();
});

test('a word in small letters suggests the token with a capital', async ({ page }) => {
  const field = page.getByRole('combobox', { name: 'Word to explain' });
  await openLab(page, [DRINK.text], '&predict=1&against=1757');
  await expect(total(page)).toHaveText('+2.01');
  // One token but not the likely one, several tokens of an unlikely word, and the likeliest word.
  for (const name of ['John', 'Einstein', 'Mary']) {
    await typeWord(page, 'Word to explain', name.toLowerCase());
    await expect(button(page, `Use “${name}”`)).toBeVisible();
  }
  await button(page, 'Use “Mary”').click();
  await expect(field).toHaveValue('Mary');
  await expect(field).toBeFocused();
  await expect(page).toHaveURL(/word=5335/);
  await expect(total(page)).toHaveText('+2.01');
  await expect(page.getByText('With a capital letter, it is a different token')).toHaveCount(0);
});

test('ablation is measured in logits', async ({ page }) => {
  const [{ ablatedLogits, wholeLogit }] = pytorchHeads;
  const change = ablatedLogits[10 * 12 + 7] - wholeLogit;
  await openLab(page, [DRINK.text], '&predict=1&shade=ablation');
  await expect(page.getByRole('button', { name: `Layer 10, head 7: +${change.toFixed(2)}` })).toBeVisible();
});

test('a cut of 4.11 from the keys of 5.1 takes its attention off “tiger”, and can be mended', async ({
  page,
  hub,
}) => {
  const read = page.getByRole('radiogroup', { name: 'Who is read' });
  const link = page.getByRole('list', { name: 'The heads that its keys read' }).getByRole('button').first();
  await openLab(page, [LIST], '&layer=5&head=1&predict=1&tab=composition');
  await expect(link).toHaveText('4.11 0.102');
  await expect(read).toContainText(/tiger\s*80%/);
  await link.click();
  await expect(read).toContainText(/tiger\s*27%/);
  await expect(page).toHaveURL(/edit=5\.1:k:cut:4\.11/);
  await expectAccessible(page);
  await page.reload();
  await expect(link).toHaveAttribute('aria-pressed', 'true');
  await link.press('Enter');
  await expect(read).toContainText(/tiger\s*80%/);
  expect(hub.requests).toEqual([]);
});

test('a pattern can be drawn without the first token', async ({ page }) => {
  const first = page.getByRole('list', { name: 'Attention: weights' }).getByRole('listitem').first();
  await openLab(page, [DRINK.text], '&layer=9&head=9&predict=1&shade=votes');
  await lookInto(page, 'pattern');
  await expect(first).toHaveText('When 36%');
  await page.getByRole('switch', { name: 'Leave out the first token' }).click();
  await expect(first).toHaveText('When 0%');
  // 36% of the 64% that is left.
  await expect(output(page, 'Attention: most read')).toHaveText(/“Mary”, 5[67]%/);
});

test('the pattern of a long text keeps the key that was asked about, and shows a telling space', async ({
  page,
}) => {
  await openLab(page, [`red green red${' cat sat on the'.repeat(10)}`], '&tab=pattern&key=2');
  await settled(page);
  await expect(page.getByRole('list', { name: 'Attention: weights' })).toContainText('␣red');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('one press reaches the query, and the head is chosen beside its own pane', async ({ page }) => {
    await open(page, '/gpt2/');
    await expect(total(page)).toBeVisible();
    await button(page, 'drag a real query').tap();
    await expect(page.getByRole('slider', { name: /^Tip of the query/ })).toBeInViewport();
    await openTab(page, 'What it does');
    await page.getByRole('combobox', { name: 'Head', exact: true }).selectOption('6');
    await expect(output(page, 'What the head does')).toContainText('1.16');
    for (const part of [
      output(page, 'What the head does'),
      page.getByRole('combobox', { name: 'Head', exact: true }),
    ])
      await expect(part).toBeInViewport();
  });
});
