import { describe, expect, test } from 'vitest';
import { accountOf } from '../platforms';
import { readGradebook, withColumn } from './gradebook';
import { matchStudents } from './match';

const read = (text) => readGradebook({ name: 'grades.csv', text, isMarked: false });
const handIns = (...all) =>
  all.map(([name, source = 'work.json', id], at) => ({
    arrivals: [at],
    name,
    id,
    account: accountOf(source),
    points: at + 1,
  }));

function filled(text, students, pairs, title = 'Week 3') {
  const { gradebook } = read(text);
  const matches = matchStudents(students, gradebook.rows, pairs?.(gradebook.rows));
  const points = new Map(matches.flatMap(({ row, student }) => (row ? [[row, student.points]] : [])));
  return { text: withColumn(gradebook, { title, outOf: 6, points }), by: matches.map(({ by }) => by) };
}

test('Canvas: by the id in a file’s name, with the points possible', () => {
  const lines = [
    'Student,ID,SIS User ID,Section',
    '    Points Possible,,,',
    '"Li, Wei",101,007,A',
    '"Li, Wei",102,008,A',
    '"=One, Student",103,009,B',
  ];
  const students = handIns(
    ['Wei Li', 'liwei_LATE_102_text.html'],
    ['A nickname', 'liwei_101_5001_work.json'],
  );
  const added = [',Week 3', ',6', ',2', ',1', ','];
  expect(filled(lines.join('\r\n'), students)).toEqual({
    text: lines.map((line, at) => line + added[at]).join('\r\n'),
    by: ['file name', 'file name'],
  });
});

test('Moodle: by email, and then by name, whatever its accents and order', () => {
  const text = 'Vorname;Nachname;E-Mail-Adresse\nZoë;O’Neil;z@example.org\nStudent;Two;two@example.org\n';
  expect(filled(text, handIns(['S. Two', 'a.json', ' TWO@example.org'], ['oneil, zoe']))).toEqual({
    text: 'Vorname;Nachname;E-Mail-Adresse;Week 3\nZoë;O’Neil;z@example.org;2\nStudent;Two;two@example.org;1\n',
    by: ['id or email', 'name'],
  });
});

test('Blackboard: by the username in a file’s name, and a title stays text', () => {
  const text = '"Last Name"\t"First Name"\t"Username"\n"One"\t"Student"\t"s_one"\n"Two"\t"Student"\t"stwo"\n';
  const students = handIns(
    ['A', 'Week_3_stwo_attempt_2026-03-02-10-00-00.txt'],
    ['B', 'Week_3_s_one_attempt_2026-03-02-10-00-00_work.json'],
  );
  expect(filled(text, students, undefined, '=1+1').text).toBe(
    `"Last Name"\t"First Name"\t"Username"\t"'=1+1"\n"One"\t"Student"\t"s_one"\t"2"\n"Two"\t"Student"\t"stwo"\t"1"\n`,
  );
});

describe('what is in doubt', () => {
  const text = 'Name,Student ID\nWei Li,1001\nWei Li,1002\nStudent Three,1003\n';

  test.each([
    ['a name that two rows have', handIns(['Wei Li'])],
    ['one student’s name with another’s id', handIns(['Student Three', 'a.json', '1001'])],
    ['a name with an id that is not its own', handIns(['Student Three', 'a.json', '1009'])],
    ['two hand-ins for one row', handIns(['Student Three'], ['Three, Student'])],
  ])('is left for the teacher: %s', (_, students) => {
    expect(filled(text, students).by.filter(Boolean)).toEqual([]);
  });

  test('is settled by the teacher’s pair', () => {
    expect(filled(text, handIns(['Wei Li']), (rows) => ({ 0: rows[1].key })).text).toContain(
      '1001,\nWei Li,1002,1\n',
    );
  });
});

test.each([
  ['PK\x03\x04\x14\0', 'save the gradebook as CSV'],
  ['Name,ID\nZo\uFFFD,1', 'CSV UTF-8'],
  ['a,b\n1,2', 'no column of students'],
  ['Name,ID\n', 'no students'],
])('%j is refused with its cause', (text, cause) => expect(read(text).problem).toContain(cause));
