import { TOPICS } from '@/content/exercises/self-test';
import { selfTest } from '@/lib/exercises/selfTest';
import { button, expect, expectAccessible, open, test } from './test';

test('the self-test gives no help until the end, and then names the weak topics, also after a reload', async ({
  page,
}) => {
  await open(page, '/exercises/');
  const paper = page.getByRole('group', { name: 'Self-test' });
  await button(paper, 'Start the test').click();
  const inWords = selfTest(TOPICS, 1).filter(({ exercise }) => exercise.kind === 'choice');
  for (const [index, { exercise }] of inWords.entries()) {
    const option = exercise.questions[0].options.findIndex(({ fault }) => Boolean(fault) === (index === 0));
    await page.locator(`#${exercise.id}`).getByRole('radio').nth(option).check();
  }
  await expect(paper.getByRole('button', { name: /^(Check|Hint|Show solution)$/ })).toHaveCount(0);
  await expectAccessible(page);

  await button(paper, 'Finish the test').click();
  await button(paper, 'Finish anyway').click();
  await expect(paper.getByRole('heading', { name: 'Test 1: 4 of 10 right' })).toBeFocused();
  await page.reload();
  const weak = paper.getByRole('list', { name: 'Weak topics' }).getByRole('link');
  await expect(weak).toHaveCount(6);
  await expect(weak.filter({ hasText: inWords[0].topic.name })).toHaveAttribute(
    'href',
    inWords[0].topic.path,
  );

  await button(paper, 'Practise these topics').click();
  const practice = paper.getByRole('group', { name: 'Practice on your weak topics' });
  await expect(practice).toContainText(await weak.first().textContent());
  await button(practice, 'Next problem').click();
  await expect(practice).toContainText(await weak.nth(1).textContent());

  await paper.getByText('Go through your answers').click();
  const missed = page.locator(`#${inWords[0].exercise.id}`);
  await button(missed, 'Check').click();
  await expect(missed.getByRole('status')).toContainText('Not quite');

  await open(page, '/exercises/#v=1&test=7');
  await expect(paper.getByText('Test 7', { exact: true })).toHaveCount(10);
});

test('one head is worked by hand, a step at a time, and the exercises page leads back to it', async ({
  page,
}) => {
  await open(page, '/learn/queries-keys-values/#one-head-by-hand');
  const exercise = page.locator('#one-head-by-hand');
  async function answer(step, entries, feedback) {
    const cells = exercise.getByRole('group', { name: step, exact: true }).getByRole('textbox');
    for (const [index, entry] of entries.entries()) await cells.nth(index).fill(String(entry));
    await button(exercise, 'Check').click();
    await expect(exercise.getByRole('status')).toContainText(feedback);
  }
  await expect(exercise.getByRole('textbox')).toHaveCount(4);
  await answer('Queries', [1, 0, 2, 1], 'transpose of');
  await answer('Queries', [1, 1, 1, 2], 'Now find the keys');

  await open(page, '/exercises/');
  await page
    .locator('p', { hasText: 'Continue where you were' })
    .getByRole('link', { name: 'Compute one head by hand' })
    .click();
  await button(exercise, 'Check').click();
  // Worked out on paper. The scaled scores differ by 2/√2 and by 3/√2.
  await answer('Keys', [2, 0, 3, 1], 'Now find the values');
  await answer('Values', [2, 0, 1, 3], 'Now find the scores');
  await answer('Scores', [2, 4, 2, 5], 'Now find the weights');
  await answer('Weights', [0.12, 0.88, 0.05, 0.95], 'left out the scaling');
  await answer('Weights', [0.2, 0.8, 0.11, 0.89], 'Now find the output');
  await answer('Output', [1.2, 2.41, 1.11, 2.68], 'Correct');
});

test('a step of the ladder draws its result, and the reader’s code runs on GPT-2', async ({ page }) => {
  await open(page, '/learn/inside-gpt2/#write-the-causal-mask');
  const step = page.locator('#write-the-causal-mask');
  await button(step, 'Copy in the given code for the step before').click();
  await button(step, 'Check').click();
  await expect(step.getByRole('status')).toContainText('forgot the mask', { timeout: 60_000 });
  await expect(step.getByRole('table', { name: 'The right weights [4, 4]' })).toBeVisible();

  const form = page.getByRole('form', { name: 'Run your code on GPT-2' });
  const result = form.getByRole('status', { name: 'Comparison with GPT-2' });
  await form.getByRole('textbox', { name: 'Your sentence' }).fill('Boats pass under old bridges');
  await button(form, 'Run on GPT-2').click();
  await expect(result).toContainText('Your code differs from GPT-2', { timeout: 60_000 });

  await step.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(
    'const s = q.matMul(k.transpose()).div(q.shape[1] ** 0.5), low = tf.linalg.bandPart(tf.ones(s.shape), -1, 0);' +
      'const weights = s.add(low.sub(1).mul(1e9)).softmax(), output = weights.matMul(v);',
  );
  await expect(result).toBeHidden();
  await button(step, 'Check').click();
  await expect(step.getByRole('status')).toContainText('Correct', { timeout: 60_000 });
  await button(form, 'Run on GPT-2').click();
  await expect(result).toContainText('Your code matches GPT-2', { timeout: 60_000 });
  await expectAccessible(page, '#run-your-attention');
});
