import { button, expect, expectAccessible, open, test } from './test';

/** For each section, the standard terms, the acronyms and the informal words that must find it first. */
const SECTIONS = {
  '/#three-maps-three-jobs': ['weight matrix'],
  '/learn/matrix-as-rule/#rows-say-what-is-measured': ['norm', 'orthogonal'],
  '/learn/matrix-as-rule/#what-makes-a-rule-linear': ['linear transformation'],
  '/learn/matrix-as-rule/#a-map-that-loses-a-direction': ['dimension', 'width'],
  '/learn/composition/#a-stack-of-linear-layers-is-one-layer': [
    'nonlinearity',
    'activation function',
    'bend',
  ],
  '/learn/many-tokens/#shapes': ['sequence length'],
  '/learn/many-tokens/#three-matrices-in-one': ['fused', 'glued'],
  '/learn/queries-keys-values/#a-search-that-never-quite-decides': ['attends to', 'reads'],
  '/learn/queries-keys-values/#from-scores-to-weights': [
    'probability',
    'distribution',
    'attention weights',
    'chance',
    'shares',
  ],
  '/learn/queries-keys-values/#why-the-square-root': ['variance', 'standard deviation', 'spread'],
  '/learn/queries-keys-values/#values-carry': [
    'scaled dot-product attention',
    'weighted sum',
    'attention output',
    'context vector',
    'mix',
  ],
  '/learn/queries-keys-values/#the-way-back': ['output projection', 'output map'],
  '/learn/who-reads-whom/#a-decoder-may-only-look-back': ['autoregressive'],
  '/learn/who-reads-whom/#cross-attention-reads-another-text': ['encoder-decoder', 'RNN'],
  '/learn/many-heads/#multi-head-attention': ['multi-head attention', 'MHA'],
  '/learn/many-heads/#concatenate-then-project': ['concatenate', 'join'],
  '/learn/many-heads/#the-residual-connection': ['residual connection'],
  '/learn/many-heads/#the-mlp': ['MLP', 'feed-forward network', 'feed-forward part'],
  '/learn/many-heads/#positional-encoding': ['positional encoding', 'position', 'place'],
  '/learn/many-heads/#the-whole-model': ['temperature', 'inference'],
  '/learn/maps-to-words/#one-head-seldom-decides': ['ablate', 'silence'],
  '/learn/composing-heads/#a-previous-token-head': ['previous-token head'],
  '/learn/composing-heads/#an-induction-head': ['induction head', 'circuit'],
  '/learn/composing-heads/#three-kinds-of-composition': ['K-composition'],
  '/learn/learned-maps/#nobody-writes-the-matrices': ['gradient', 'learning rate'],
  '/learn/learned-maps/#the-gradient-is-an-outer-product': ['outer product'],
  '/learn/learned-maps/#learning-from-the-next-word': ['cross-entropy'],
  '/learn/learned-maps/#backpropagation': ['backpropagation'],
  '/learn/learned-maps/#when-the-gradient-vanishes': ['vanishing gradient'],
  '/learn/todays-maps/#rotary-positions': ['RoPE', 'rotary positions', 'rotation', 'turn'],
  '/learn/todays-maps/#shared-keys': ['grouped-query attention', 'GQA', 'grouped queries'],
  '/learn/todays-maps/#lora': ['low-rank update', 'detour'],
};

async function searchFor(page, words) {
  await page.getByRole('searchbox').fill(words);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/found|Nothing matches/);
  return page.getByRole('list', { name: 'Results' }).getByRole('link');
}

test('the search loads on first use, and finds the section that teaches each term', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/search/') && fetched.push(request.url()));
  await open(page, '/learn/');
  expect(fetched).toEqual([]);
  await button(page, 'Search').click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  const wrong = [];
  for (const [section, terms] of Object.entries(SECTIONS))
    for (const term of terms) {
      const [first] = await (
        await searchFor(page, term)
      ).evaluateAll((links) => links.map((link) => link.getAttribute('href')));
      if (first !== section) wrong.push(`${term}: ${first}`);
    }
  expect(wrong).toEqual([]);
  await expectAccessible(page, 'dialog');
});

test('a result opens by keyboard, also inside a fold, and a search for markup stays text', async ({
  page,
}) => {
  await open(page, '/');
  await button(page, 'Search').click();
  await expect(await searchFor(page, '<img src=x> zzzqqq')).toHaveCount(0);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('<img src=x>');
  await searchFor(page, 'FlashAttention');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/many-heads\/#flashattention$/);
  await expect(page.locator('#figure-online-softmax')).toBeVisible();
});
