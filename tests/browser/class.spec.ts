// A class's hand-ins on /teach/, and its gradebook.
import { zipSync } from 'fflate';
import { writeHandIn } from '@/lib/assignment/handIn';
import { SCENE, TORCH, answersOf } from '../assignments';
import { file, question } from './assignment';
import { button, downloaded, expect, expectAccessible, open, test, textbox } from './test';

const handInText = (name, steps, more) =>
  writeHandIn({
    name,
    made: '2026-03-02T10:00:00Z',
    assignment: `#v=1&${SCENE}&title=Week%203&ask=q,scores`,
    answers: answersOf(steps),
    ...more,
  });

test('a platform’s download and its gradebook come back as that gradebook with one more column', async ({
  page,
}) => {
  const asHtml = (text) =>
    `<p>${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('\n', '<br>')}</p>`;
  const archive = zipSync({
    'Week 3_sone_attempt_2026-03-02-10-00-00.txt': Buffer.from(
      `Name: Student One (sone)\n\nSubmission Field:\n${asHtml(handInText('Student One', TORCH))}\n\nComments:\nIs it W^{T}?`,
    ),
    'Week 3_stwo_attempt_2026-03-02-10-00-00_own.zip': zipSync({
      'work.json': Buffer.from(handInText('Student Two', { q: TORCH.q })),
    }),
    'by-mail.json': Buffer.from(handInText('A nickname', { q: '1.5,3;0.5,9;9,9' })),
    'stray.json': Buffer.from(handInText('A visitor', TORCH)),
  });
  const lines = [
    '"Last Name"\t"First Name"\t"Username"',
    ...['One', 'Two', 'Thrée', 'Four'].map((name) => `"${name}"\t"Student"\t"s${name.toLowerCase()}"`),
  ];
  await open(page, '/teach/');
  const results = question(page, 'Class results');
  await results
    .getByLabel('Hand-ins', { exact: true })
    .setInputFiles([
      file('class.zip', archive),
      file('grades.xls', Buffer.from(`\uFEFF${lines.join('\r\n')}`, 'utf16le')),
    ]);
  await expect(results.getByRole('status')).toHaveText('4 students graded.');
  await expect(results.getByRole('row', { name: /^A nickname/ })).toContainText('50%');

  await results.getByRole('combobox', { name: 'Row for A nickname' }).selectOption('Student Thrée · sthrée');
  await button(results, 'Edit the row of A visitor').click();
  await button(page, 'Remove the row').click();
  await button(results, 'Edit the row of A nickname').click();
  await textbox(page, 'Name').fill('Student Three');
  await button(page, 'Rename').click();
  await expect(results.getByRole('status')).toHaveText('3 students graded, 1 left out.');
  await page.reload();
  await expect(results.getByRole('rowheader')).toHaveText(['Student One', 'Student Three', 'Student Two']);
  await expect(results.getByRole('list', { name: 'Rows with no hand-in' })).toHaveText(
    'Student Four · sfour',
  );
  await expectAccessible(page, '[aria-label="Class results"]');
  const added = ['Week 3', '2', '1', '0', ''];
  expect(String(await downloaded(page, 'Download the gradebook'))).toBe(
    `\uFEFF${lines.map((line, at) => `${line}\t"${added[at]}"`).join('\r\n')}`,
  );
  await button(results, 'Bring back stray.json').click();
  await expect(results.getByRole('status')).toHaveText('4 students graded.');
});

test('a class that is too large for the tab’s storage outlasts a reload', async ({ page }) => {
  const answers = { q: { note: 'x'.repeat(1.5e6) } };
  await open(page, '/teach/');
  const status = question(page, 'Class results').getByRole('status');
  await page
    .getByLabel('Hand-ins', { exact: true })
    .setInputFiles(
      [1, 2, 3, 4].map((number) => file(`${number}.json`, handInText(`Student ${number}`, {}, { answers }))),
    );
  await expect(status).toHaveText('4 students graded.');
  await page.reload();
  await expect(status).toHaveText('4 students graded.');
  await expect(page.getByText('too large for the tab’s own storage')).toBeVisible();
  await button(page, 'Clear the hand-ins').click();
  await expect(status).toBeEmpty();
  await page.reload();
  await expect(page.getByText(/too large for the tab|still holds/)).toHaveCount(0);
});
