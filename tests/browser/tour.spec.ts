import { KEYBOARD, TOUCH } from './hands';
import { PHONE, dragByTouch, expect, halfTurnOf, open, test } from './test';

const step = (page, number) =>
  page
    .getByRole('main')
    .getByRole('region')
    .nth(number - 1);
const result = (scope, name) => scope.getByRole('status', { name, exact: true });
const handle = (scope, name) => scope.getByRole('slider', { name }).first();

/** Does what each step asks, with `hands`, and sees the effect that it promises. */
async function takeTheTour(page, hands) {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '/tour/');
  const actions = [
    async (root) => {
      await hands.move(handle(root, /^Tip of column 1/), 1, 0);
      await expect(root.getByRole('textbox').first()).toHaveValue('2');
    },
    async (root) => {
      await hands.move(handle(root, 'Tip of x'), 1, 0);
      await expect(result(root, 'Query vector')).toHaveText('(2, 4)');
    },
    async (root) => {
      await hands.move(handle(root, /query/i), -1, -3);
      await expect(result(root, 'Best match')).toHaveText('“slept”');
    },
    async (root) => {
      const before = await result(root, 'Mix').textContent();
      await hands.move(handle(root, /value.*cat/i), 1, 0);
      await expect(result(root, 'Mix')).not.toHaveText(before);
    },
    async (root) => {
      await hands.move(handle(root, 'Tip of h'), 0, -2);
      await expect(result(root, 'Word said')).toContainText('quack');
    },
    async (root) => {
      await hands.pick(root.getByRole('combobox', { name: 'Animal' }), 'duck');
      await expect(result(root, 'Next word')).toHaveText('quack');
    },
    async (root) => {
      await expect(root).toContainText('cat 87%');
      await hands.choose(root.getByRole('radio', { name: /^was/ }));
      await expect(root).toContainText('“was” attends');
    },
    async (root) => {
      await hands.choose(root.getByRole('radio', { name: 'Duplicate' }));
      await expect(result(root, 'Attention: most read')).toContainText('an earlier “river”');
    },
    async (root) => {
      await hands.choose(root.getByRole('radio', { name: '10.7' }));
      await expect(root.getByRole('row').last()).toHaveText(/^Mary−/);
    },
    async (root) => {
      await expect(result(root, 'Likeliest next token')).toHaveText('Mary');
      await hands.turn(root);
      await expect(result(root, 'Likeliest next token')).toHaveText('them');
    },
  ];
  for (const [index, act] of actions.entries()) {
    const root = step(page, index + 1);
    await expect(root.getByRole('heading')).toBeInViewport();
    await act(root);
    await hands.press(root.getByRole('link', { name: /^(Next step|Finish)$/ }));
  }
  await expect(page.getByRole('heading', { name: 'Where next' })).toBeInViewport();
  expect(fetched.filter((url) => /\/weights\/|\.wasm/.test(url))).toEqual([]);
}

test('the tour is finished by keyboard, and keeps what was done through a reload', async ({ page }) => {
  await takeTheTour(page, {
    ...KEYBOARD,
    pick: (list) => KEYBOARD.press(list, 'End'),
    turn: (root) =>
      KEYBOARD.press(root.getByRole('slider', { name: 'Rotate', exact: true }), 'ArrowRight', 12),
  });
  await page.reload();
  await expect(result(step(page, 6), 'Next word')).toHaveText('quack');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the tour is finished by touch', async ({ page }) => {
    await takeTheTour(page, {
      ...TOUCH,
      pick: (list, label) => list.selectOption(label),
      async turn(root) {
        const tip = handle(root, /^Tip of the query/);
        await dragByTouch(page, tip, ...(await halfTurnOf(tip)));
      },
    });
  });
});
