// What a reader entered survives, and a link that cannot be read says so.
import { button, expect, open, openUnfolded, pressTool, test, textbox } from './test';

const alerts = (page) => page.getByRole('main').getByRole('alert');
const ready = (page) => page.locator('html[data-ready]').waitFor({ state: 'attached' });

async function follow(page, name) {
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name, exact: true }).last().click(),
  ]);
  await ready(page);
}

/** For each page: where it is, the header's link to it, and what is typed into which field. */
const ENTRIES = {
  'two figures and the home page’s sentences': [
    '/#v=1&figure=three-maps&gpt2=1',
    'QKV Atlas',
    { 'Sentence 1': 'The dog & I', 'Starting vector, entry 1': '7' },
  ],
  'the playground’s scene': ['/playground/', 'Playground', { 'Query matrix, row 1, column 2': '7' }],
  'the lab’s sentences': ['/gpt2/#v=1&text=One', 'GPT-2', { 'Sentence 1': 'The dog' }],
  'the worksheet’s seed': ['/teach/#v=1&seed=3', 'Teach', { Seed: '77' }],
};

for (const [what, [path, header, typed]] of Object.entries(ENTRIES)) {
  test(`a reload, an anchor, Back, the glossary and the header all keep ${what}`, async ({ page }) => {
    async function type(ending) {
      for (const [name, text] of Object.entries(typed)) await textbox(page, name).fill(text + ending);
    }
    async function expectKept(ending, after) {
      await ready(page);
      for (const [name, text] of Object.entries(typed))
        await expect(textbox(page, name), after).toHaveValue(text + ending);
    }
    await openUnfolded(page, path);
    await type('');
    await type('1');
    await page.reload();
    await expectKept('1', 'a reload in the middle of typing');

    await page.evaluate(() => (location.hash = 'main'));
    await page.reload();
    await expectKept('1', 'a reload at an anchor');
    await type('2');
    await page.goBack();
    await expectKept('2', 'Back from an anchor');

    await type('3');
    await follow(page, 'Glossary and notation');
    await page.goBack();
    await expectKept('3', 'Back from the glossary');
    await follow(page, header);
    await expectKept('3', 'the header’s link');
    await expect(alerts(page)).toHaveCount(0);
  });
}

test('a link wins over what was entered, Back returns to that, and Reset lasts', async ({ page }) => {
  const cell = textbox(page, 'Input vector, entry 1');
  await open(page, '/#v=1&figure=three-maps&x=3,1');
  await cell.fill('4');
  await expect(page).toHaveURL(/#v=1&figure=three-maps&x=4,1$/);
  await cell.blur();
  await page.evaluate(() => (location.hash = 'v=1&figure=three-maps&x=5,1'));
  await expect(cell).toHaveValue('5');
  await page.goBack();
  await expect(cell).toHaveValue('4');

  await pressTool(page, 'Reset');
  await follow(page, 'QKV Atlas');
  await expect(cell).toHaveValue('1');
});

test('a linked problem and the edits to a linked answer are kept', async ({ page }) => {
  await open(page, '/exercises/#v=1&exercise=practice&kind=compose&level=1&seed=42&answer.r1c1=5');
  const practice = page.locator('#practice');
  const cell = practice.getByRole('textbox').first();
  await expect(cell).toHaveValue('5');
  await cell.fill('6');
  await page.reload();
  await expect(cell).toHaveValue('6');
  await follow(page, 'Exercises');
  await expect(practice.getByRole('heading')).toHaveText('Problem 42');
  await expect(cell).toHaveValue('6');
  await button(page, 'Use my own work').click();
  await page.reload();
  await ready(page);
  await expect(practice.getByRole('heading')).toHaveText('Problem 42');
  await expect(cell).toHaveValue('');
});

test('with storage blocked, the address still keeps the figure that was changed last', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await openUnfolded(page, '/');
  await textbox(page, 'Starting vector, entry 1').fill('7');
  await page.reload();
  await expect(textbox(page, 'Starting vector, entry 1')).toHaveValue('7');
});

test('a link that cannot be read says so', async ({ page }) => {
  const faults = {
    '/#v=2&figure=three-maps': 'version “2”',
    '/#v=1&figure=four-maps': 'figure “four-maps”',
    '/#v=3&exercise=find-the-key': 'version “3”',
    '/#v=1&exercise=lost': 'exercise “lost”',
    '/#v=1&x=2,1': 'which figure',
    '/#no-such-heading': '“#no-such-heading”',
    '/teach/#v=1&seed=two': 'seed is “two”',
    '/teach/#v=4&seed=2': 'version “4”',
    '/exercises/#v=5&kind=shape': 'version “5”',
    '/gpt2/#v%3D1%26layer%3D2': '“#v=1&layer=2”',
    '/embed/order-matters/#v=6': 'version “6”',
  };
  for (const [address, fault] of Object.entries(faults)) {
    await open(page, address);
    await expect(alerts(page).filter({ hasText: fault }), address).toBeInViewport();
  }
});

test('a doubled slash opens the page, whether the host serves it or not', async ({ page, baseURL }) => {
  await page.goto(`${baseURL}//exercises/#v=1&kind=shape&level=1&seed=9`, { waitUntil: 'commit' });
  await expect(page.locator('#practice').getByRole('heading')).toHaveText('Problem 9');

  await page.route(`${baseURL}//gpt2/`, (route) => route.fulfill({ status: 404, path: 'out/404.html' }));
  await page.goto(`${baseURL}//gpt2/#v=1&text=One`, { waitUntil: 'commit' });
  await expect(textbox(page, 'Sentence 1')).toHaveValue('One');
});

test('the link that turns the switch on keeps the reader’s numbers', async ({ page }) => {
  await open(page, '/');
  await textbox(page, 'Query matrix, row 1, column 1').fill('5');
  await page.getByRole('link', { name: 'Flip the switch' }).click();
  await expect(page.getByRole('switch').first()).toBeChecked();
  await page.getByRole('switch').first().click();
  await expect(textbox(page, 'Query matrix, row 1, column 1')).toHaveValue('5');
});

test('what is put aside outlasts a reload, and is in no address', async ({ page }) => {
  const config = '{"model_type": "gpt2", "n_embd": 48, "n_head": 4, "n_layer": 3}';
  await open(page, '/embed/your-model/');
  const [model, text] = [page.getByRole('combobox', { name: 'Model' }), page.getByRole('textbox').first()];
  await text.fill(config);
  await model.selectOption({ index: 1 });
  await expect(page).toHaveURL(/config=(?!.*aside)(?!.*n_embd%22%3A%2048)/);
  await page.reload();
  await model.selectOption('Your own');
  await expect(text).toHaveValue(config);

  await open(page, '/playground/#v=1&x=1,2&bq=7,8&memory=3,4&memoryname=chat');
  const switches = ['Biases', 'Cross-attention'].map((name) => page.getByRole('switch', { name }));
  async function flipBoth() {
    await page.getByText('Sizes', { exact: true }).click();
    for (const each of switches) await each.click();
  }
  await expect(textbox(page, 'Query bias, entry 1')).toHaveValue('7');
  await flipBoth();
  await expect(page).not.toHaveURL(/bq|memory/);
  await page.reload();
  await flipBoth();
  await expect(page).toHaveURL(/bq=7,8.*memory=3,4&memoryname=chat/);
});
