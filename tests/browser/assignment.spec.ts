import { readFile } from 'node:fs/promises';
import { csvParseRows } from 'd3-dsv';
import { zipSync } from 'fflate';
import { SCENE, TORCH, TRANSPOSED } from '../assignments';
import { file, question } from './assignment';
import { PHONE, button, downloaded, expect, expectAccessible, open, paste, test, textbox } from './test';

const firstCell = (scope) => scope.getByRole('textbox').first();
const answer = (scope, rows) => paste(firstCell(scope), rows.replaceAll(',', '\t').replaceAll(';', '\n'));
const saved = (page) => page.evaluate(() => JSON.stringify(localStorage));

async function check(scope, rows, verdict) {
  await answer(scope, rows);
  await button(scope, 'Check').click();
  await expect(scope.getByRole('status')).toContainText(verdict);
}

async function handIn(page, scope = page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(scope, 'Download the hand-in').click(),
  ]);
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

test('an assignment goes from the playground, through three students, to a gradebook', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `/playground/#v=1&${SCENE}`);
  await button(page, 'Make an assignment').click();
  const dialog = page.getByRole('dialog');
  await textbox(dialog, 'Title').fill('Week <i>3');
  for (const name of [/^Keys/, /^Values/, 'Output']) await dialog.getByRole('checkbox', { name }).uncheck();
  const ownNumbers = dialog.getByRole('checkbox', { name: /own numbers/ });
  await expect(ownNumbers).toBeChecked();
  await ownNumbers.uncheck();
  await dialog.getByText('Add the site’s exercises').click();
  await dialog.getByRole('checkbox', { name: 'Compose two matrices' }).check();
  await expectAccessible(page, 'dialog');
  const linkBox = textbox(dialog, 'Link for students, with 4 questions');
  const link = await linkBox.inputValue();
  await page.reload();
  await button(page, 'Make an assignment').click();
  await expect(linkBox).toHaveValue(link);

  async function begin(name) {
    await page.evaluate(() => localStorage.clear());
    await open(page, '/learn/');
    await open(page, link);
    await textbox(page, 'Your name').fill(name);
  }
  const [queries, scores, weights, compose] = ['Queries', 'Scores', 'Weights', 'Compose two matrices'].map(
    (name) => question(page, name),
  );

  await begin('=1+1');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week <i>3');
  await check(queries, TORCH.q, 'Correct');
  await answer(scores, TORCH.scores);
  await check(weights, '0.1,0.1,0.81;0.25,0.25,0.5;0.26,0.37,0.37', 'forgot the mask');
  await button(weights, 'Hint').click();
  await expect(button(weights, 'Hide help')).toBeVisible();
  await answer(weights, TORCH.weights);
  await answer(compose, '1,1;1,3');
  await page.reload();
  await expect(firstCell(queries)).toHaveValue('1.5');
  await expectAccessible(page, 'main');
  const first = await handIn(page);
  expect(first.name).toBe('1-1-Week-i-3.json');

  await begin('<b>');
  await check(queries, TRANSPOSED.q, 'transpose');
  await check(scores, TRANSPOSED.scores, 'not counted twice');
  await answer(queries, TORCH.q);
  await expect(scores.getByRole('status')).toBeEmpty();
  await answer(queries, TRANSPOSED.q);
  const second = await handIn(page);

  await begin('');
  await answer(queries, TRANSPOSED.q);
  await button(page, 'Copy it as text').click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('A hand-in needs your name.');
  await textbox(page, 'Your name').fill('Student Zoë');
  await button(page, 'Copy it as text').click();
  const third = await page.evaluate(() => navigator.clipboard.readText());

  await open(page, '/teach/');
  const before = await saved(page);
  const results = question(page, 'Class results');
  const other = file('other.json', await readFile('tests/fixtures/hand-in-v1.json'));
  const archive = zipSync({
    'class/b.html': Buffer.from(
      `<p>${String(second.buffer).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>')}</p>`,
    ),
    'class/cut.json': first.buffer.subarray(0, 200),
    '__MACOSX/._b.json': first.buffer,
  });
  await results
    .getByLabel('Hand-ins', { exact: true })
    .setInputFiles([first, { ...first, name: 'again.json' }, other, file('class.zip', archive)]);
  await textbox(results, 'Hand-ins as text').fill(third);
  await button(results, 'Add the text').click();
  await expect(results.getByRole('status')).toHaveText('3 students graded, 3 left out.');
  await page.reload();
  await expect(question(results, 'Left out').getByRole('listitem')).toHaveText([
    /^class\/cut.json: .*cut short/,
    /^other.json: .*another assignment/,
    /^again.json: .*duplicate/,
  ]);
  await expect(results.getByRole('rowheader')).toHaveText(['<b>', '=1+1', 'Student Zoë']);
  await expect(question(results, 'By question')).toContainText('2 students: You used the transpose');
  await expectAccessible(page, '[aria-label="Class results"]');

  const rows = csvParseRows(String(await downloaded(page, 'Download CSV')).slice(1));
  expect(rows.map((row) => row.slice(0, 7))).toEqual([
    ['Name', 'Points', 'Out of', '1. Queries', '2. Scores', '3. Weights', '4. Compose two matrices'],
    ['<b>', '1', '4', '0', '1', '0', '0'],
    ["'=1+1", '4', '4', '1', '1', '1', '1'],
    ['Student Zoë', '0', '4', '0', '0', '0', '0'],
  ]);
  expect(await saved(page)).toBe(before);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (let index = 0; index <= 2000; index++) dataTransfer.items.add(new File([''], `${index}.json`));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(results.getByRole('alert')).toContainText('the limit is 2,000');
  await expect(results.getByRole('rowheader')).toHaveCount(3);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a student gets their own numbers in another site’s frame, and hands in from there', async ({
    page,
    baseURL,
  }) => {
    const { port } = new URL(baseURL);
    const body = `<meta name="viewport" content="width=device-width"><iframe title="Homework" width="100%" height="800" src="${baseURL}/embed/assignment/#v=1&x=1,2;0,1&wq=1,0;0,1&vary=1&ask=q"></iframe>`;
    // Under its other name, loopback is another site.
    await open(page, `http://localhost:${port}/learn/glossary/`);
    await page.setContent(body);
    const frame = page.frameLocator('iframe');
    const tokens = frame.getByRole('group', { name: 'Given X' });
    async function numbersFor(name) {
      await textbox(frame, 'Your name').fill(name);
      await button(frame, 'Get my numbers').click();
      return (await tokens.innerText()).match(/−?\d/g);
    }

    // The query matrix is the identity, so the queries are the tokens.
    const [a, b, c, d] = await numbersFor('Student 1');
    await check(question(frame, 'Queries'), `${a},${b};${c},${d}`, 'Correct');
    expect(await numbersFor('Student 2')).not.toEqual([a, b, c, d]);
    await expect(firstCell(question(frame, 'Queries'))).toHaveValue('');
    await expect(question(frame, 'Hand it in')).toContainText('leaves out your answers as “Student 1”');
    await button(frame, 'Go back to that name').click();
    const handedIn = await handIn(page, frame);

    await open(page, '/teach/');
    await page.getByLabel('Hand-ins', { exact: true }).setInputFiles(handedIn);
    await expect(page.getByRole('row', { name: 'Student 1 1 Right' })).toBeVisible();
  });

  test('a frame that forbids downloads is named, and the hand-in is offered as text', async ({
    page,
    baseURL,
  }) => {
    await open(page, '/learn/glossary/');
    await page.setContent(
      `<iframe title="Homework" sandbox="allow-scripts allow-same-origin" height="800" src="${baseURL}/embed/assignment/#v=1&x=1,2&ask=q"></iframe>`,
    );
    const frame = page.frameLocator('iframe');
    await textbox(frame, 'Your name').fill('Student 1');
    await button(frame, 'Download the hand-in').click();
    await expect(frame.getByRole('main').getByRole('alert')).toContainText('forbids downloads');
    await expect(textbox(frame, 'Your hand-in, as text')).toHaveValue(/"name": "Student 1"/);
  });

  test('with storage full, the warning is where the student types, and a reload keeps the answer', async ({
    page,
  }) => {
    await open(page, `/assignment/#v=1&${SCENE}&ask=q,k,v,scores,weights,output`);
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++)
        try {
          localStorage.setItem(key, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
    });
    const cell = firstCell(question(page, 'Output'));
    await cell.fill('4');
    await expect(page.getByText('This browser cannot save your answers')).toBeInViewport();
    await expect(cell).toBeInViewport();
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(cell).toHaveValue('4');
  });

  test('the largest scene keeps within the page', async ({ page }) => {
    const rows = (count) => Array(count).fill(Array(16).fill('-0.125')).join(';');
    await open(page, `/assignment/#v=1&x=${rows(32)}&wq=${rows(16)}&name=${'long'.repeat(15)}&ask=q,weights`);
    await expect(question(page, 'Weights').locator('input')).toHaveCount(32 * 32);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test('a typo in a name is corrected without losing the work, and the next student starts blank', async ({
  page,
}) => {
  await open(page, '/assignment/#v=1&x=1,2;0,1&vary=2&ask=q');
  const [name, cell, tokens] = [
    textbox(page, 'Your name'),
    firstCell(question(page, 'Queries')),
    page.getByRole('group', { name: 'Given X' }),
  ];
  async function enter(text) {
    await name.fill(text);
    await name.press('Enter');
  }
  await enter('Studnet Alpha');
  await cell.fill('7');
  const numbers = await tokens.textContent();
  await enter('Student Alpha');
  await page.reload();
  await expect(name).toHaveValue('Student Alpha');
  await expect(cell).toHaveValue('7');
  await expect(tokens).toHaveText(numbers);
  await button(page, 'Start as a different student').click();
  await enter('Student Beta');
  await expect(cell).toHaveValue('');
});
