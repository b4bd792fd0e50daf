import { describe, expect, test } from 'vitest';
import { BLANK_ENTRY, withFields } from '@/lib/progress/entry';
import { PLAIN_ASSIGNMENT } from './assignment';
import { rosterOf } from './roster';
import { answersUnder, homeworkId, studentNamed, studentsOf, workPrefix } from './savedWork';

function browser(assignment) {
  const entries = {};
  const progress = {
    get: () => ({ entries }),
    update: (id, change) => (entries[id] = change(entries[id] ?? BLANK_ENTRY)),
  };
  const homework = homeworkId(assignment);
  const student = () => studentsOf(assignment, homework, entries).current;
  const save = (id, fields) => progress.update(id, (entry) => withFields(entry, fields));
  return {
    ...{ homework, student, save },
    roster: rosterOf(assignment, progress),
    answer: (text) => save(`${workPrefix(homework, student())}q`, { r1c1: text }),
    shown: () => answersUnder(workPrefix(homework, student()), entries).q?.r1c1,
  };
}

describe.each([false, 1, 2])('with own numbers %s', (varies) => {
  const assignment = { ...PLAIN_ASSIGNMENT, varies };
  function begun() {
    const page = browser(assignment);
    page.roster.enter({ name: 'Studnet Alpha', id: '' });
    page.answer('7');
    return page;
  }

  test('a corrected name keeps the work, the seed and the label', () => {
    const { roster, student, shown } = begun();
    const { work } = student();
    expect(roster.enter({ name: 'Student Alpha', id: 's1' }).kind).toBe('corrected');
    expect([student(), shown()]).toMatchObject([
      { name: 'Student Alpha', id: 's1', seed: 'Studnet Alpha', work },
      '7',
    ]);
  });

  test('the next student starts blank, and the first gets their work back', () => {
    const { roster, student, shown, answer } = begun();
    roster.enter({ name: 'Pupil Beta', id: '' });
    expect([student().seed, shown()]).toEqual(['Pupil Beta', undefined]);
    answer('8');
    roster.enter({ name: 'studnet alpha', id: '' });
    expect(shown()).toBe('7');
  });

  test('either guess can be overruled', () => {
    const { roster, student, shown } = begun();
    roster.overrule(roster.enter({ name: 'Quite Another', id: '' }));
    expect([student().name, shown()]).toEqual(['Quite Another', '7']);
    roster.overrule(roster.enter({ name: 'Quite Anothers', id: '' }));
    expect([student().name, shown()]).toEqual(['Quite Anothers', undefined]);
  });

  test('work that version 1 saved opens, and outlasts a correction', () => {
    const { roster, homework, save, student, shown } = browser(assignment);
    save(homework, { name: 'Studnet Alpha' });
    save(`${workPrefix(homework, studentNamed(assignment, 'Studnet Alpha'))}q`, { r1c1: '7' });
    expect(shown()).toBe('7');
    roster.enter({ name: 'Student Alpha', id: '' });
    expect([student().seed, shown()]).toEqual(['Studnet Alpha', '7']);
  });
});

test('where an id is required, own numbers wait for it and follow from it', () => {
  const { roster, student } = browser({ ...PLAIN_ASSIGNMENT, varies: 2, needsId: true });
  roster.enter({ name: 'Wei Li', id: '' });
  expect(student().seed).toBe('');
  roster.enter({ name: 'Wei Li', id: 's1' });
  expect(student().seed).toBe('s1');
});
