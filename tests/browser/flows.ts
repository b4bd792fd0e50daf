// The main things that a reader does, for tests that vary where the site is served from.
import { downloaded, expect, open } from './test';

/** A formula also needs the parser, which is loaded on demand. */
export async function editTheExample(page, site) {
  await open(page, `${site}/`);
  await page.getByRole('textbox', { name: 'Input vector, entry 1' }).fill('sqrt(9)');
  await expect(page.getByRole('status', { name: 'Query vector' })).toHaveText('(3, 5)');
}

export async function solveAnExercise(page, site) {
  await open(page, `${site}/learn/composition/`);
  await page.getByRole('link', { name: /^Previous/ }).click();
  await page.getByRole('link', { name: /^Previous/ }).click();
  const fold = page.locator('html[data-ready] details:has(#compose-two-maps)');
  if (!(await fold.evaluate(({ open }) => open))) await fold.locator('> summary').click();
  const exercise = page.locator('#compose-two-maps');
  for (const [index, entry] of ['1', '1', '1', '3'].entries())
    await exercise.getByRole('textbox').nth(index).fill(entry);
  await exercise.getByRole('button', { name: 'Check' }).click();
  await expect(exercise.getByRole('status')).toHaveText(/^Correct/);
}

async function downloadJson(page) {
  return JSON.parse(await downloaded(page, 'Download JSON'));
}

export async function openAPlaygroundLink(page, site) {
  await open(page, `${site}/playground/#v=1&x=1,2;0,1&wq=3,0;0,3`);
  await expect(page.getByRole('textbox', { name: 'Query matrix, row 1, column 1' })).toHaveValue('3');
  expect((await downloadJson(page)).q).toEqual([
    [3, 6],
    [0, 3],
  ]);
}

/** The expected weight is Transformer Explainer's published one. */
export async function runGpt2(page, site) {
  await open(page, `${site}/gpt2/#v=1&text=Data%20visualization%20empowers%20users%20to`);
  expect((await downloadJson(page)).weights[0][5][0]).toBeCloseTo(0.24696, 4);
}
