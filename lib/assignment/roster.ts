// Who is at work on an assignment in this browser. No step here deletes an answer or changes a student's seed.
import { withFields } from '@/lib/progress/entry';
import type { ProgressStore } from '@/lib/progress/store';
import type { Assignment } from './assignment';
import { idKey, likeness, nameKey } from './names';
import {
  NOBODY,
  type SavedWork,
  answersUnder,
  homeworkId,
  studentNamed,
  studentsOf,
  workPrefix,
} from './savedWork';

export type Details = Pick<SavedWork, 'name' | 'id'>;

/** How new details were understood. That is a guess, so the page says which it was and offers the other reading. */
export interface Change {
  kind: 'corrected' | 'started' | 'resumed';
  /** The student who was at work before, as they were. */
  from: SavedWork;
  details: Details;
}

export interface Roster {
  /** Saves the details of a student who has not begun, as they are typed. */
  note: (details: Details) => void;
  /** Takes a finished name and id for a correction, for a new student, or for one who has worked here before. */
  enter: (details: Details) => Change | undefined;
  /** Opens blank work for the next student. */
  startAnother: () => void;
  /** Takes the other reading of a change: a new student for a known one, and the reverse. */
  overrule: (change: Change) => void;
  hasAnswers: (student: SavedWork) => boolean;
}

const randomWord = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
const haveOneName = (a: Details, b: Details): boolean => nameKey(a.name) === nameKey(b.name);
const haveOneId = (a: Details, b: Details): boolean => Boolean(a.id) && idKey(a.id) === idKey(b.id);
const haveTwoIds = (a: Details, b: Details): boolean => Boolean(a.id && b.id) && !haveOneId(a, b);
const areSame = (a: Details, b: Details): boolean => haveOneName(a, b) && !haveTwoIds(a, b);

const areAlike = (a: Details, b: Details): boolean => likeness(a.name, b.name) === 1 && !haveTwoIds(a, b);

export function rosterOf(assignment: Assignment, progress: Pick<ProgressStore, 'get' | 'update'>): Roster {
  const homework = homeworkId(assignment);
  const students = (): ReturnType<typeof studentsOf> =>
    studentsOf(assignment, homework, progress.get().entries);

  function hasAnswers(student: SavedWork): boolean {
    return Object.keys(answersUnder(workPrefix(homework, student), progress.get().entries)).length > 0;
  }

  function save({ folder, ...fields }: SavedWork): void {
    const work = fields.work || (fields.seed && randomWord() + randomWord());
    progress.update(`${homework}-${folder}`, (entry) => withFields(entry, { ...fields, work }));
  }

  /** A student begins, and gets their seed, once they have given what their numbers follow from. */
  function continueAs(student: SavedWork): void {
    const { name, id, seed, folder } = student;
    save({ ...student, seed: seed || (name && (assignment.varies && assignment.needsId ? id : name)) });
    progress.update(homework, (entry) => withFields(entry, { folder }));
  }

  function start({ name, id }: Details): void {
    continueAs({ ...NOBODY, name, id, folder: randomWord() });
  }

  /** Those who have left work here. Version 1 keeps no list of them, so its work is looked for under the name. */
  function earlierStudents({ name }: Details): SavedWork[] {
    const { current, others } = students();
    const named = studentNamed(assignment, name);
    const isListed = [current, ...others].some(({ folder }) => folder === named.folder);
    const all = isListed || !hasAnswers(named) ? others : [...others, named];
    return all.filter((student) => student.seed || hasAnswers(student));
  }

  /** An id that was left standing under another name is the last student's. */
  function withoutIdOf(from: SavedWork, details: Details): Details {
    return from.seed && haveOneId(from, details) && !haveOneName(from, details)
      ? { ...details, id: '' }
      : details;
  }

  function enter(details: Details): Change | undefined {
    const from = students().current;
    if (!details.name) return undefined;
    const keep = (): undefined => void continueAs({ ...from, ...details });
    if (from.seed ? areSame(from, details) : hasAnswers(from)) return keep();

    const own = withoutIdOf(from, details);
    const earlier = earlierStudents(own);
    const same = earlier.find((student) => areSame(student, own));
    if (!same && from.seed && (haveOneName(from, details) || areAlike(from, details))) {
      keep();
      return { kind: 'corrected', from, details };
    }
    // Under another spelling a student keeps the details that they had, in case the guess is wrong.
    const known = same
      ? { ...same, id: same.id || own.id }
      : earlier.find((student) => haveOneId(student, own) || areAlike(student, own));
    if (!known && !from.seed) return keep();
    if (known) continueAs(known);
    else start(own);
    return { kind: known ? 'resumed' : 'started', from, details };
  }

  function overrule({ kind, from, details }: Change): void {
    const { current } = students();
    if (kind === 'started') {
      if (!hasAnswers(current)) save({ ...NOBODY, folder: current.folder });
      return continueAs({ ...from, ...details });
    }
    if (kind === 'corrected') save({ ...from, work: current.work });
    start(withoutIdOf(from, details));
  }

  return {
    note: (details) => save({ ...students().current, ...details }),
    enter,
    startAnother: () => start(NOBODY),
    overrule,
    hasAnswers,
  };
}
