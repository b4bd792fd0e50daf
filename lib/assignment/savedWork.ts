// Where an assignment's work is filed in a browser's progress. It is apart from work on the same exercise elsewhere.
//   homework-A      says which student is at work, in the field `folder`
//   homework-A-F    holds the name, id, seed and label of the student whose folder is F
//   homework-A-F-Q  holds that student's answer to question Q
// Version 1 has no entry for a student, and keeps a `name` in homework-A.
import { type ProgressEntries, isBlank } from '@/lib/progress/entry';
import { type Answers, type Assignment, hashOf, studentKey } from './assignment';
import type { HandIn } from './handIn';
import { writeAssignment } from './link';

/** One student's work on one assignment. A field is blank until it is known, and `seed` until they have begun. */
export interface SavedWork extends Required<Pick<HandIn, 'name' | 'id' | 'seed' | 'work'>> {
  folder: string;
}

export const NOBODY: Omit<SavedWork, 'folder'> = { name: '', id: '', seed: '', work: '' };

export function homeworkId(assignment: Assignment): string {
  return `homework-${hashOf(writeAssignment(assignment)).toString(36)}`;
}

/** The student whom version 1 knows by this name alone. */
export function studentNamed({ varies }: Assignment, name: string): SavedWork {
  return { ...NOBODY, name, seed: name, folder: varies ? hashOf(studentKey(name)).toString(36) : 'all' };
}

/** How the id of each question's entry begins. `homework` is the assignment's id. */
export function workPrefix(homework: string, { folder }: SavedWork): string {
  return `${homework}-${folder}-`;
}

export function answersUnder(prefix: string, entries: ProgressEntries): Answers {
  const own = Object.entries(entries).filter(([id, { draft }]) => id.startsWith(prefix) && !isBlank(draft));
  return Object.fromEntries(own.map(([id, { draft }]) => [id.slice(prefix.length), draft]));
}

/** The student who is at work in this browser, and the others who have begun here. */
export function studentsOf(
  assignment: Assignment,
  homework: string,
  entries: ProgressEntries,
): { current: SavedWork; others: SavedWork[] } {
  const first = studentNamed(assignment, entries[homework]?.draft.name ?? '');
  const atWork = entries[homework]?.draft.folder ?? first.folder;
  const byFolder = new Map([[first.folder, first]]);
  for (const [id, { draft }] of Object.entries(entries)) {
    const folder = id.slice(homework.length + 1);
    if (id.startsWith(`${homework}-`) && !folder.includes('-'))
      byFolder.set(folder, { ...NOBODY, ...draft, folder });
  }
  return {
    current: byFolder.get(atWork) ?? { ...NOBODY, folder: atWork },
    others: [...byFolder.values()].filter(({ folder, name }) => name && folder !== atWork),
  };
}
