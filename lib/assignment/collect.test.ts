import fc from 'fast-check';
import { Zip, ZipPassThrough, strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { SCENE, TORCH, answersOf, load } from '@/tests/assignments';
import { gradeClass } from './classResults';
import { collect } from './collect';
import { writeHandIn } from './handIn';

// Node has no FileReader.
vi.mock('@/lib/site/readFile', () => ({ readFile: (file) => file.text() }));

const handIn = (name, work) =>
  writeHandIn({
    name,
    work,
    made: '2026-03-02T10:00:00Z',
    assignment: `#v=1&${SCENE}&ask=q`,
    answers: answersOf(TORCH),
  });

/** Unlike `zipSync`, this allows two entries of one name. */
function zipOf(entries) {
  const parts = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const [name, content] of entries) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(typeof content === 'string' ? strToU8(content) : content, true);
  }
  zip.end();
  return Buffer.concat(parts);
}

const gradeZip = async (bytes) => gradeClass(await collect([new File([bytes], 'class.zip')]), load);

const FOLDERS = [
  '',
  './',
  '/',
  '.hidden/',
  '. Name_99_assignsubmission_file/',
  'a\\b\\',
  '__MACOSX/',
  'Zoë 名/',
  '../',
];
const FILES = ['hand-in.json', '.json', '._a.json', 'work.txt', 'work.pdf', 'README', '.DS_Store'];
/** Each gives the text of a file, and whether its hand-in can still be graded. */
const TEXTS = [
  (text) => [text, true],
  (text) => [text.slice(1), true],
  (text) => [`Hello,\r\n${text}Is it W^{T}?`, true],
  (text) => [text.slice(0, -30), false],
  (text) => [text.slice(60), false],
];

test('whatever the archive looks like, every hand-in is graded or named', async () => {
  const sending = fc.record({
    name: fc.constantFrom('Wei Li', 'Student A', 'Student B'),
    path: fc.tuple(fc.constantFrom(...FOLDERS), fc.constantFrom(...FILES)).map((parts) => parts.join('')),
    spoil: fc.constantFrom(...TEXTS),
    depth: fc.nat(2),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(sending, { minLength: 1, maxLength: 12 }), async (sent) => {
      // Here macOS keeps a file's attributes, which hold no text of the file.
      fc.pre(sent.every(({ path }) => !path.startsWith('__MACOSX/._')));
      const files = sent.map(({ name, path, spoil, depth }, index) => {
        const [text, isWhole] = spoil(handIn(name, `work${index}`));
        // One account’s two files under one name would be one student who handed in twice.
        let entry = [path.replace('99', index), text];
        for (let level = 0; level < depth; level++) entry = ['own.zip', zipOf([entry])];
        return { entry, isWhole };
      });
      const { students, leftOut } = await gradeZip(zipOf(files.map(({ entry }) => entry)));
      const whole = files.filter(({ isWhole }) => isWhole).length;
      expect(students.map(({ points }) => points)).toEqual(Array(whole).fill(1));
      expect(leftOut).toHaveLength(sent.length - whole);
    }),
  );
});

test('large files are named and passed over, without being unpacked', async () => {
  const entries = Array.from({ length: 120 }, (_, at) => [
    [`Student ${at}_${at}_assignsubmission_file/work.json`, strToU8(handIn(`Student ${at}`))],
    [`Student ${at}_${at}_assignsubmission_file/notes.pdf`, new Uint8Array(10)],
  ]);
  const archive = Buffer.from(
    zipSync(Object.fromEntries([...entries.flat(), ['film.bin', new Uint8Array(10)]]), { level: 0 }),
  );
  // The sizes are claimed in the archive's index, which is all that is read of these files.
  for (let at = 0; (at = archive.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    if (archive.readUInt32LE(at + 24) === 10)
      archive.writeUInt32LE(archive.includes('.pdf', at) ? 9e5 : 3e8, at + 24);
  const { students, leftOut, passedOver } = await gradeZip(archive);
  expect(leftOut).toMatchObject([{ source: 'film.bin', reason: expect.stringContaining('larger than') }]);
  expect(students).toHaveLength(120);
  expect(passedOver.map(({ reason }) => reason)).toEqual(
    Array(120).fill('It is a .pdf file, so it was not opened.'),
  );
});
