// A class's hand-ins, graded afresh from their answers.
import { group } from 'd3-array';
import isEqual from 'react-fast-compare';
import type { Exercise } from '@/lib/exercises/exercise';
import { type Job, pause } from '@/lib/model/job';
import { readPlain, readerOf } from '@/lib/numbers/read';
import { quoted } from '@/lib/site/words';
import { type Assignment, type LoadExercises, studentKey, titleOf } from './assignment';
import type { Arrival } from './collect';
import { type HandIn, seedOf } from './handIn';
import { readAssignment, writeAssignment } from './link';
import { type Mark, earnsPoint, isMarked } from './marks';
import { markOf, numbersIn, questionsOf } from './questions';

export interface Student {
  name: string;
  made: string;
  source: string;
  /** One for each question. */
  marks: readonly Mark[];
  points: number;
}

export interface LeftOut {
  source: string;
  reason: string;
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
}

interface Sound {
  source: string;
  handIn: HandIn;
  assignment: Assignment;
  /** The same for every spelling of one assignment. */
  link: string;
}

async function withAssignments(
  arrivals: readonly Arrival[],
  load: LoadExercises,
  leftOut: LeftOut[],
): Promise<Sound[]> {
  const opened = new Map<string, { assignment: Assignment; link: string; fault?: string }>();
  const sound: Sound[] = [];
  for (const arrival of arrivals) {
    const { source } = arrival;
    if ('problem' in arrival) {
      leftOut.push({ source, reason: arrival.problem });
      continue;
    }
    const { handIn } = arrival;
    let found = opened.get(handIn.assignment);
    if (!found) {
      const { state, faults } = await readAssignment(handIn.assignment, load);
      found = { assignment: state, link: writeAssignment(state), fault: faults[0] };
      opened.set(handIn.assignment, found);
    }
    if (found.fault) leftOut.push({ source, reason: `Its assignment is damaged. ${found.fault}` });
    else sound.push({ source, handIn, ...found });
  }
  return sound;
}

function byStudent(handIns: readonly Sound[]): Sound[][] {
  return [...group(handIns, ({ handIn }) => studentKey(handIn.name)).values()];
}

/** Of one student's hand-ins, the one that was made last. */
function latestOf(handIns: readonly Sound[], leftOut: LeftOut[]): Sound {
  const [latest, ...rest] = handIns.toSorted((a, b) => Date.parse(b.handIn.made) - Date.parse(a.handIn.made));
  for (const { source, handIn } of rest) {
    const reason = isEqual(handIn.answers, latest.handIn.answers)
      ? `It is a duplicate: ${handIn.name} has the same answers in ${latest.source}.`
      : `It is a duplicate, with other answers: the latest from ${handIn.name} counts, which is ${latest.source}. If they are two people, ask one to add to their name.`;
    leftOut.push({ source, reason });
  }
  return latest;
}

async function gradeStudent({ source, assignment, handIn }: Sound): Promise<Student> {
  const { name, made, answers } = handIn;
  const read = await readerOf(numbersIn(answers));
  const marks = questionsOf(assignment, seedOf(handIn), answers, read).map((question) =>
    markOf(question, answers[question.id], read),
  );
  return { name, made, source, marks, points: marks.filter(earnsPoint).length };
}

/** Grades the assignment of that link or, if no hand-in is of that, the one that most students did. */
export async function gradeClass(
  arrivals: readonly Arrival[],
  load: LoadExercises,
  wanted?: string,
  job: Job = {},
): Promise<ClassResults> {
  const leftOut: LeftOut[] = [];
  const sound = await withAssignments(arrivals, load, leftOut);
  const byAssignment = group(sound, ({ link }) => link);
  const found = [...byAssignment]
    .map(([link, handIns]) => ({
      link,
      title: titleOf(handIns[0].assignment),
      students: byStudent(handIns).length,
    }))
    .sort((a, b) => b.students - a.students);
  const graded = byAssignment.get(wanted ?? '') ?? byAssignment.get(found[0]?.link);
  if (!graded) return { found, questions: [], outOf: 0, students: [], leftOut };

  const [{ link, assignment }] = graded;
  for (const other of sound.filter((each) => each.link !== link)) {
    const title = titleOf(other.assignment);
    const which =
      title === titleOf(assignment) ? 'which has the same title but other questions' : quoted(title);
    leftOut.push({ source: other.source, reason: `${other.handIn.name} did another assignment, ${which}.` });
  }
  const students: Student[] = [];
  for (const handIns of byStudent(graded)) {
    students.push(await gradeStudent(latestOf(handIns, leftOut)));
    await pause(job);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  students.sort((a, b) => compare(a.name, b.name));
  const questions = questionsOf(assignment, '', {}, readPlain);
  return { found, link, questions, outOf: questions.filter(isMarked).length, students, leftOut };
}
