// Cells to mark in a table.
import type { Role } from '@/lib/attention/head';
import type { ExerciseBase } from '../exerciseBase';
import {
  type Answer,
  ON,
  type Verdict,
  cellField,
  knownMistake,
  notFinished,
  solved,
  wrong,
} from '../verdict';

/** One string a row, with `#` for a marked cell and `.` for the rest. */
export type Pattern = readonly string[];

interface TableAxis {
  title: string;
  labels: readonly string[];
  role?: Role;
}

export interface CellsExercise extends ExerciseBase {
  kind: 'cells';
  rows: TableAxis;
  columns: TableAxis;
  /** What a marked cell shows. */
  mark: string;
  answer: Pattern;
  mistakes: readonly { answer: Pattern; message: string }[];
}

export function markedFields(pattern: Pattern): string[] {
  return pattern.flatMap((marks, row) =>
    [...marks].flatMap((mark, at) => (mark === '#' ? [cellField(row, at)] : [])),
  );
}

export function gradeCells(exercise: CellsExercise, answer: Answer): Verdict {
  const everyCell = markedFields(exercise.answer.map((row) => '#'.repeat(row.length)));
  const given = everyCell.filter((field) => answer[field] === ON);
  if (given.length === 0) return notFinished({ code: 'nothing-marked' });

  const matches = (pattern: Pattern): boolean => markedFields(pattern).join() === given.join();
  if (matches(exercise.answer)) return solved(exercise);

  const wanted = markedFields(exercise.answer);
  const extra = given.filter((field) => !wanted.includes(field));
  const mistake = exercise.mistakes.find((known) => matches(known.answer));
  const known = mistake && knownMistake(mistake.message);
  // With no mark out of place the table may only be half filled, so even a known mistake is not called wrong.
  if (extra.length === 0) return notFinished(known ?? { code: 'more-to-mark' });
  return wrong(known ?? { code: 'stray-marks', count: extra.length }, extra);
}
