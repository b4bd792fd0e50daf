// A matrix, a vector or a table, typed or dragged.
import type { Convention } from '@/lib/attention/convention';
import { type Matrix, isClose, matricesAgree } from '@/lib/linalg/matrix';
import { formatEditable } from '@/lib/numbers/format';
import type { Reader } from '@/lib/numbers/reading';
import { counted } from '@/lib/site/words';
import type { ExerciseBase } from '../exercise';
import type { NumbersFigure } from '../figures';
import { literal } from '../markup';
import { type Property, ROUNDED, shortfall } from '../properties';
import { type Answer, type Verdict, cellField, correct, notFinished, wrong } from '../verdict';

/** A matrix and its name in maths. With no `matrix`, it is the one that the reader gives. */
export interface Named {
  name: string;
  matrix?: Matrix;
  /** Its entries as they are shown, where two decimal places would not give them exactly. */
  written?: readonly (readonly string[])[];
  /** Stands under it. */
  note?: string;
}

export interface NumbersMistake {
  /** An answer that makes the mistake. */
  answer: Matrix;
  /** Recognises every answer with this property, and not that one alone. */
  when?: Property;
  message: string;
}

export interface NumbersTask {
  kind: 'numbers';
  convention?: Convention;
  /** What stands beside the figure: matrices, and words between them. */
  equation: readonly (Named | string)[];
  /** Names for the rows and columns of the reader's table. */
  labels?: { rows?: readonly string[]; columns: readonly string[] };
  figure?: NumbersFigure;
  /** The cells start blank unless this is given. */
  start?: Matrix;
  /** The right answer, or one of them if `properties` is given. */
  answer: Matrix;
  /** An entry passes if it is within one unit of this decimal place. Without it, it has to be exact. */
  places?: number;
  /** Where right working leads from rounded or mistaken earlier steps. An entry may match any of these instead. */
  followed?: readonly Matrix[];
  /** One of those earlier steps is wrong, and not merely rounded. */
  followsSlip?: boolean;
  /** Any answer that has all of these passes. */
  properties?: readonly Property[];
  mistakes: readonly NumbersMistake[];
  /** Follows the report of one wrong cell. {row} and {column} stand for its place. */
  slip?: string;
}

export type NumbersExercise = ExerciseBase & NumbersTask;

export const FOLLOWS =
  'That follows from your own earlier steps. One of them is off, but it is not counted twice.';
/** In units of the last decimal place. */
const NEAR_MISS = 3;

export function roundingRule(places: number): string {
  return `You may round to ${counted(places, 'decimal place')}: an entry passes if it is within ${(10 ** -places).toFixed(places)}.`;
}

export function answerFromMatrix(matrix: Matrix): Answer {
  return Object.fromEntries(
    matrix.flatMap((entries, row) => entries.map((entry, at) => [cellField(row, at), formatEditable(entry)])),
  );
}

/** The text of every cell, row by row. */
export function cellTexts({ answer: shape, start }: NumbersTask, answer: Answer): string[][] {
  const texts = { ...(start && answerFromMatrix(start)), ...answer };
  return shape.map((entries, row) => entries.map((_, at) => texts[cellField(row, at)] ?? ''));
}

function placeOf({ answer }: NumbersTask, row: number, column: number): string {
  const isVector = answer.length === 1 || answer[0].length === 1;
  return isVector ? `entry ${row + column + 1}` : `row ${row + 1}, column ${column + 1}`;
}

interface Cell<T> {
  row: number;
  column: number;
  field: string;
  entry: T;
}

function cellsOf<T>(rows: readonly (readonly T[])[]): Cell<T>[] {
  return rows.flatMap((entries, row) =>
    entries.map((entry, column) => ({ row, column, field: cellField(row, column), entry })),
  );
}

function isNear({ places }: NumbersTask, a: number, b: number, units = 1): boolean {
  // The extra keeps 0.34 within 0.01 of 0.33, in floating point.
  return isClose(a, b) || (places !== undefined && Math.abs(a - b) * 10 ** places <= units + 1e-6);
}

function cellsOff(
  task: NumbersTask,
  given: Matrix,
  wanted: readonly Matrix[],
  units?: number,
): Cell<number>[] {
  return cellsOf(given).filter(
    ({ row, column, entry }) => !wanted.some((matrix) => isNear(task, entry, matrix[row][column], units)),
  );
}

function passing({ answer, followed = [] }: NumbersTask): Matrix[] {
  return [answer, ...followed];
}

/** For a task with one answer, give or take its rounding and its earlier steps. */
export function passes(task: NumbersTask, given: Matrix): boolean {
  return cellsOff(task, given, passing(task)).length === 0;
}

function describeSlip(task: NumbersTask, given: Matrix): string {
  const off = cellsOff(task, given, passing(task));
  const [{ row, column, entry }] = off;
  const place = placeOf(task, row, column);
  const advice = task.slip?.replaceAll('{row}', `${row + 1}`).replaceAll('{column}', `${column + 1}`) ?? '';

  if (task.places !== undefined && cellsOff(task, given, passing(task), NEAR_MISS).length === 0)
    return 'Very close, but outside the rounding allowed. Keep more digits in your working.';
  if (off.every((cell) => Math.abs(cell.entry - task.answer[cell.row][cell.column]) < 0.01)) return ROUNDED;
  if (off.length > 1) return `${off.length} entries are off. Start with ${place}. ${advice}`.trim();
  const fault = isNear(task, -entry, task.answer[row][column])
    ? 'One sign has slipped'
    : 'Only one entry is off';
  return `${fault}: ${place}. ${advice}`.trim();
}

export function gradeNumbers(exercise: NumbersExercise, answer: Answer, read: Reader): Verdict {
  const texts = cellTexts(exercise, answer);
  const blanks = cellsOf(texts).filter(({ entry }) => entry.trim() === '');
  if (blanks.length > 0) {
    const fields = blanks.map(({ field }) => field);
    return notFinished(`${counted(blanks.length, 'cell is', 'cells are')} still blank.`, fields);
  }

  const given: number[][] = texts.map(() => []);
  for (const { row, column, field, entry } of cellsOf(texts)) {
    const reading = read(entry);
    if (reading.status !== 'ok')
      return notFinished(`Look at ${placeOf(exercise, row, column)}. ${literal(reading.message)}`, [field]);
    given[row][column] = reading.value;
  }
  if (exercise.start && matricesAgree(given, exercise.start))
    return notFinished('Nothing has changed yet. Move something, or type in a cell.');

  const matches = (wanted: Matrix): boolean => cellsOff(exercise, given, [wanted]).length === 0;
  const failing = exercise.properties?.map((property) => shortfall(property, given)).find(Boolean);
  if (exercise.properties ? !failing : matches(exercise.answer)) return correct(exercise.insight);
  if (exercise.followed && passes(exercise, given))
    return correct(exercise.followsSlip ? FOLLOWS : exercise.insight);

  const mistake = exercise.mistakes.find(({ answer: example, when }) =>
    when ? !shortfall(when, given) : matches(example),
  );
  // Where many answers pass, no one cell is to blame.
  if (failing) return wrong(mistake?.message ?? failing);
  const fields = cellsOff(exercise, given, passing(exercise)).map(({ field }) => field);
  return wrong(mistake?.message ?? describeSlip(exercise, given), fields);
}
