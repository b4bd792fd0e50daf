import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { readPlain } from '@/lib/numbers/read';
import { fileNameOf } from '@/lib/site/download';
import { SCENE, TORCH, TRANSPOSED, answersOf, load } from '@/tests/assignments';
import { gradeClass } from './classResults';
import { MAX_HAND_INS, arrivalsIn, collect } from './collect';
import { readHandIns } from './findHandIns';
import { writeHandIn } from './handIn';
import { readAssignment } from './link';
import { questionsOf } from './questions';
import { commonestMistakes } from './marks';
import { writeResults } from './resultsCsv';

const LINK = `#v=1&${SCENE}&title=Week%203&ask=q,scores,weights`;
const handIn = (name, steps = TORCH, more = {}) => ({
  name,
  made: '2026-03-02T10:00:00.000Z',
  assignment: LINK,
  answers: answersOf(steps),
  ...more,
});

function grade(files, wanted) {
  const text = (file) => (typeof file === 'string' ? file : writeHandIn(file));
  const arrivals = Object.entries(files).flatMap(([source, file]) => arrivalsIn(text(file), source));
  return gradeClass(arrivals, load, wanted);
}

const points = ({ students }) => Object.fromEntries(students.map(({ name, points }) => [name, points]));
const reasons = ({ leftOut }) => Object.fromEntries(leftOut.map(({ source, reason }) => [source, reason]));

test('a class is graded from its answers, whatever else a file claims', async () => {
  const results = await grade({
    a: handIn('A'),
    b: handIn('B', TRANSPOSED, { points: 3 }),
    c: handIn('C', { q: TRANSPOSED.q, scores: '1' }),
    d: handIn('D', { q: '9,9;9,9;9,sqrt(2)' }),
  });
  expect(points(results)).toEqual({ A: 3, B: 2, C: 0, D: 0 });
  expect(results.students[2].marks.map(({ outcome }) => outcome)).toEqual(['wrong', 'unfinished', 'blank']);
  expect(commonestMistakes(results.students, 0)).toEqual([
    [expect.stringContaining('transpose'), ['B', 'C']],
    [expect.stringContaining('slip'), ['D']],
  ]);
});

test('duplicates, damage and other assignments are named, and the rest are read', async () => {
  const other = LINK.replace('Week%203', 'Week%204');
  const files = {
    other: handIn('E', TORCH, { assignment: other }),
    late: handIn('a ', TORCH, { made: '2026-03-03T10:00:00Z', work: 'w' }),
    early: handIn('A', TRANSPOSED, { work: 'w' }),
    b: handIn('B'),
    copy: handIn('B'),
    respelt: handIn('C', TORCH, {
      assignment: `#ask=weights,Q,scores&title=Week 3&${SCENE}`.replace(' ', '%20'),
    }),
    eased: handIn('F', TORCH, { assignment: LINK.replace('q,scores,', '') }),
    cut: writeHandIn(handIn('G')).slice(0, -40),
    nameless: handIn(' '),
    numbers: handIn('H', TORCH, { answers: { q: { r1c1: 1 } } }),
    linkless: handIn('I', TORCH, { assignment: '#x=1' }),
    newer: writeHandIn(handIn('J')).replace('"version": 2', '"version": 3'),
    progress: readFileSync('tests/fixtures/progress-v1.json', 'utf8'),
    essay: 'Here is my homework.',
    empty: '',
  };
  const results = await grade(files);
  expect(points(results)).toEqual({ a: 3, B: 3, C: 3 });
  const causes = {
    other: 'another assignment, “Week 4”',
    early: 'duplicate, with other answers',
    copy: 'same answers in b',
    eased: 'same title but other questions',
    cut: 'cut short',
    nameless: 'its name',
    numbers: 'its answers',
    linkless: 'asks no questions',
    newer: 'version “3”',
    progress: 'exported progress',
    essay: 'not a QKV Atlas hand-in',
    empty: 'empty',
  };
  expect(reasons(results)).toEqual(
    Object.fromEntries(
      Object.entries(causes).map(([source, cause]) => [source, expect.stringContaining(cause)]),
    ),
  );
  const { link } = results.found.find(({ title }) => title === 'Week 4');
  expect(points(await grade(files, link))).toEqual({ E: 3 });
});

test.each([
  ['two labels', { work: 'a' }, { work: 'b' }],
  ['two ids', { id: 's1' }, { id: 's2' }],
  ['nothing but their answers, in version 1', {}, {}],
])('two students of one name, told apart by %s, both keep their marks', async (_, first, second) => {
  const later = { made: '2026-03-03T10:00:00Z', ...second };
  const { students } = await grade({
    a: handIn('Wei Li', TORCH, first),
    b: handIn('Wei Li', { q: '1' }, later),
  });
  expect(students.map(({ points, doubt }) => [points, doubt])).toEqual(
    [3, 0].map((points) => [points, 'Another row has the same name.']),
  );
});

test('a corrected name is the same student, with the numbers that they began with', async () => {
  const assignment = '#v=1&x=1,2;0,1&wq=1,0;0,1&vary=2&ask=q';
  const { state } = await readAssignment(assignment, load);
  const [{ answer }] = questionsOf(state, 'Studnet One', {}, readPlain);
  const own = { assignment, seed: 'Studnet One', work: 'w' };
  const results = await grade({
    early: handIn('Studnet One', {}, own),
    late: handIn('Student One', { q: answer.join(';') }, { ...own, made: '2026-03-03T10:00:00Z' }),
  });
  expect(points(results)).toEqual({ 'Student One': 1 });
});

test('a row can be renamed or removed, and the CSV has the share of right entries', async () => {
  const [a, b] = ['A', 'B'].flatMap((name) =>
    arrivalsIn(writeHandIn(handIn(name, { q: '1.5,3;0.5,9;9,9' })), name),
  );
  const results = await gradeClass(
    [
      { ...a, renamed: 'Z' },
      { ...b, isRemoved: true },
    ],
    load,
  );
  expect(results.leftOut).toMatchObject([{ source: 'B', removed: 1 }]);
  expect([...csvParse(writeResults(results).slice(1))]).toMatchObject([
    { Name: 'Z', '1. Queries': '0', '1. Queries: share of entries right': '0.5' },
  ]);
});

test('a hand-in of version 2 gets the marks that it always got', async () => {
  const { students } = await grade({ frozen: readFileSync('tests/fixtures/hand-in-v2.json', 'utf8') });
  expect(students).toMatchObject([{ name: 'Student Zoë', id: 's0042', points: 3 }]);
});

test('a hand-in of version 1 gets the marks that it always got', async () => {
  const results = await grade({ frozen: readFileSync('tests/fixtures/hand-in-v1.json', 'utf8') });
  expect(results.leftOut).toEqual([]);
  expect(results.students[0].name).toBe('Student Zoë');
  expect(results.students[0].marks.map(({ outcome }) => outcome).join(' ')).toBe(
    'wrong followed right written right',
  );
});

describe('text that has been through mail', () => {
  const sent = handIn('Zoë “Z” O’Neil', TORCH, {
    answers: { why: { words: `It’s {not} "equal". ${'So on. '.repeat(20)}` } },
  });
  const text = writeHandIn(sent);
  const wrap = (from) => from.replace(/(.{40,60}) (?=\S)/g, '$1\n').replace(/(#v=1.{30})/, '$1\n');

  test.each(
    Object.entries({
      'a greeting': `Hello,\n\n${text}\nThanks`,
      'Windows line ends and a byte-order mark': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      'no opening brace': text.slice(1),
      'a question after it': `${text}Is it W^{T}?`,
      'wrapped lines': wrap(text),
      'a quoted reply': wrap(text).replace(/^/gm, '> '),
      'curly quotes and hard spaces': text
        .replace(/"([^"\n]*)"(?=[:,\n])/g, '“$1”')
        .replaceAll(' ', '\u00a0'),
    }),
  )('reads the same with %s', (_, changed) => {
    expect(readHandIns(changed)).toEqual([{ handIn: sent }]);
  });

  test('may hold several hand-ins, one of them cut short', () => {
    expect(readHandIns(`${text}and\n${text.slice(0, 90)}\n${text}`)).toEqual([
      { handIn: sent },
      { problem: expect.stringContaining('cut short') },
      { handIn: sent },
    ]);
  });
});

test('a name stays text in the gradebook and in a file’s name', async () => {
  const names = ['=1+1', '<b>', '@x', 'Last, "First"', '../名前'];
  const assignment = `${LINK}&set=build-the-projection`;
  const answers = { 'build-the-projection': { code: '-1\nthrow 1' } };
  const files = names.map((name) => [`+${name}`, handIn(name, TORCH, { assignment, answers })]);
  const rows = csvParse(writeResults(await grade(Object.fromEntries(files))).slice(1));
  expect(rows.map(({ Name }) => Name).sort()).toEqual(
    ["'=1+1", '<b>', "'@x", 'Last, "First"', '../名前'].sort(),
  );
  expect(Object.values(rows[0]).slice(1)).toEqual([
    '0',
    '3',
    '0',
    '0',
    '0',
    "'-1\nthrow 1",
    expect.any(String),
    expect.stringMatching(/^'\+/),
    '',
  ]);
  expect(names.map((name) => fileNameOf([name], 'json'))).toEqual(
    ['1-1', 'b', 'x', 'Last-First', '名前'].map((stem) => `${stem}.json`),
  );
});

test('more files than the limit are refused unread', async () => {
  await expect(collect(Array(MAX_HAND_INS + 1).fill({ name: 'a.json', size: 1 }))).rejects.toThrow(
    'the limit is 2,000',
  );
});
