// A class's hand-ins, graded afresh from their answers.
import { group } from 'd3-array';
import isEqual from 'react-fast-compare';
import type { Exercise } from '@/lib/exercises/exercise';
import { type Job, pause } from '@/lib/model/job';
import { readPlain, readerOf } from '@/lib/numbers/read';
import { listed, quoted } from '@/lib/site/words';
import { type Assignment, type LoadExercises, titleOf } from './assignment';
import type { Arrival } from './collect';
import { type HandIn, seedOf } from './handIn';
import { readAssignment, writeAssignment } from './link';
import { type Mark, earnsPoint, isMarked } from './marks';
import { type Account, accountKey, accountOf } from './platforms';
import { formulasIn, personalised, questionsOf, sheetOf } from './questions';
import { type Sent, byStudent, traitsOf } from './sameStudent';

export interface Student {
  /** The positions of their hand-ins among the arrivals, in order. The first stays the same as more are added. */
  arrivals: readonly number[];
  name: string;
  id?: string;
  account?: Account;
  made: string;
  source: string;
  /** What this row has in common with another, which may be the same student's. */
  doubt?: string;
  /** One for each question. */
  marks: readonly Mark[];
  points: number;
}

export interface LeftOut {
  source: string;
  reason: string;
  /** Its position among the arrivals, if the teacher removed it. */
  removed?: number;
}

export interface ClassResults {
  /** Every assignment among the hand-ins. The one that most students did is first. */
  found: readonly { link: string; title: string; students: number }[];
  /** The one that was graded. */
  link?: string;
  questions: readonly Exercise[];
  outOf: number;
  students: readonly Student[];
  leftOut: readonly LeftOut[];
  /** Files that are not hand-ins, from students who are graded. Nobody has lost anything by them. */
  passedOver: readonly LeftOut[];
}

interface Sound extends Sent {
  index: number;
  renamed?: string;
  assignment: Assignment;
  /** The same for every spelling of one assignment. */
  link: string;
}

type Marked = Sound & { marks: readonly Mark[] };
type Unused = LeftOut & { isOther?: boolean };

/** So that adding, renaming or removing one row does not grade the whole class again. */
const marksByHandIn = new WeakMap<HandIn, readonly Mark[]>();

async function withAssignments(
  arrivals: readonly Arrival[],
  load: LoadExercises,
  unused: Unused[],
): Promise<Sound[]> {
  const opened = new Map<string, { assignment: Assignment; link: string; fault?: string }>();
  const sound: Sound[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const { source, renamed, isOther } = arrival;
    if ('problem' in arrival) {
      unused.push({ source, reason: arrival.problem, isOther });
      continue;
    }
    const { handIn } = arrival;
    if (arrival.isRemoved) {
      unused.push({ source, reason: `You removed the row of ${renamed ?? handIn.name}.`, removed: index });
      continue;
    }
    let found = opened.get(handIn.assignment);
    if (!found) {
      const { state, faults } = await readAssignment(handIn.assignment, load);
      found = { assignment: state, link: writeAssignment(state), fault: faults[0] };
      opened.set(handIn.assignment, found);
    }
    if (found.fault) unused.push({ source, reason: `Its assignment is damaged. ${found.fault}` });
    else
      sound.push({
        index,
        source,
        handIn,
        renamed,
        account: accountOf(source),
        isDistinctive: false,
        ...found,
      });
  }
  return sound;
}

async function marksOf({ assignment, handIn }: Sound): Promise<readonly Mark[]> {
  const { answers } = handIn;
  const read = await readerOf(formulasIn(answers));
  const { ids, mark } = sheetOf(personalised(assignment, seedOf(handIn)), read);
  return ids.map((_, index) => mark(index, answers));
}

async function marked(sound: Sound): Promise<Marked> {
  const marks = marksByHandIn.get(sound.handIn) ?? (await marksOf(sound));
  marksByHandIn.set(sound.handIn, marks);
  return {
    ...sound,
    marks,
    isDistinctive: marks.some(({ outcome }) => ['wrong', 'written'].includes(outcome)),
  };
}

function replaced([latest, ...earlier]: readonly Marked[]): LeftOut[] {
  return earlier.map(({ source, handIn }) => ({
    source,
    reason: isEqual(handIn.answers, latest.handIn.answers)
      ? `It is a duplicate: ${handIn.name} has the same answers in ${latest.source}.`
      : `It is a duplicate, with other answers: ${handIn.name} made a later hand-in, ${latest.source}, which counts.`,
  }));
}

/** A row for each student, from their latest hand-in. */
function rowsOf(students: readonly Marked[][]): Student[] {
  const rows = students.map((own) => {
    const [{ handIn, source, marks }] = own;
    const name = own.find(({ renamed }) => renamed)?.renamed ?? handIn.name;
    const student: Student = {
      arrivals: own.map(({ index }) => index).sort((a, b) => a - b),
      name,
      id: own.find((each) => each.handIn.id)?.handIn.id,
      account: own.find(({ account }) => account)?.account,
      made: handIn.made,
      source,
      marks,
      points: marks.filter(earnsPoint).length,
    };
    return { student, traits: traitsOf({ ...own[0], account: student.account }, name) };
  });
  const sharers = group(
    rows.flatMap(({ traits }) => traits),
    ([, key]) => key,
  );
  return rows.map(({ student, traits }) => {
    const shared = traits.filter(([, key]) => sharers.get(key)?.length !== 1).map(([trait]) => trait);
    return shared.length > 0 ? { ...student, doubt: `Another row has the same ${listed(shared)}.` } : student;
  });
}

/** Grades the assignment of that link or, if no hand-in is of that, the one that most students did. */
export async function gradeClass(
  arrivals: readonly Arrival[],
  load: LoadExercises,
  wanted?: string,
  job: Job = {},
): Promise<ClassResults> {
  const unused: Unused[] = [];
  const sound = await withAssignments(arrivals, load, unused);
  const byAssignment = group(sound, ({ link }) => link);
  const found = [...byAssignment]
    .map(([link, handIns]) => ({
      link,
      title: titleOf(handIns[0].assignment),
      students: byStudent(handIns).length,
    }))
    .sort((a, b) => b.students - a.students);
  const graded = byAssignment.get(wanted ?? '') ?? byAssignment.get(found[0]?.link);
  if (!graded) return { found, questions: [], outOf: 0, students: [], leftOut: unused, passedOver: [] };

  const [{ link, assignment }] = graded;
  for (const other of sound.filter((each) => each.link !== link)) {
    const title = titleOf(other.assignment);
    const which =
      title === titleOf(assignment) ? 'which has the same title but other questions' : quoted(title);
    unused.push({ source: other.source, reason: `${other.handIn.name} did another assignment, ${which}.` });
  }
  const handIns: Marked[] = [];
  for (const each of graded) {
    handIns.push(await marked(each));
    await pause(job);
  }
  const groups = byStudent(handIns);
  unused.push(...groups.flatMap(replaced));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const students = rowsOf(groups).sort((a, b) => compare(a.name, b.name));

  const senders = new Set(students.flatMap(({ account }) => accountKey(account) ?? []));
  const isHarmless = ({ source, isOther = false }: Unused): boolean =>
    isOther && senders.has(accountKey(accountOf(source)) ?? '');
  const questions = questionsOf(assignment, '', {}, readPlain);
  return {
    found: found.map((each) => (each.link === link ? { ...each, students: students.length } : each)),
    link,
    questions,
    outOf: questions.filter(isMarked).length,
    students,
    leftOut: unused.filter((each) => !isHarmless(each)),
    passedOver: unused.filter(isHarmless),
  };
}
