// A matrix, a vector or a table, typed or dragged.
import type { Convention } from '@/lib/attention/convention';
import { type Matrix, isClose, matricesAgree, scale, sum } from '@/lib/linalg/matrix';
import { formatEditable } from '@/lib/numbers/format';
import { normalise } from '@/lib/numbers/plain';
import type { Reader, Reading } from '@/lib/numbers/reading';
import { counted } from '@/lib/site/words';
import type { ExerciseBase } from '../exerciseBase';
import type { Named, NumbersFigure } from '../figures';
import type { AnswerCell, Finding } from '../findings';
import { type Condition, type Property, holds, shortfall } from '../properties';
import { type Answer, type Verdict, cellField, knownMistake, notFinished, solved, wrong } from '../verdict';

export interface NumbersMistake {
  /** An answer that makes the mistake. */
  answer: Matrix;
  /** Recognises every answer of which all these hold. The message has to be true of each such answer. */
  when?: readonly Condition[];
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
  /** The cells hold degrees, so 45° is 45 and not its size in radians. */
  inDegrees?: boolean;
  /** What to say of a cell that holds −∞, where a mask makes that a likely answer. */
  onMinusInfinity?: string;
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

/** In units of the last decimal place. */
const NEAR_MISS = 3;
const MINUS_INFINITY = /^- ?(?:∞|\\?inf(?:ty|inity)?)$/;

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

/** What a cell's text means in this task. */
export function readCell({ inDegrees }: NumbersTask, text: string, read: Reader): Reading {
  const reading = read(text);
  if (reading.status !== 'ok' || !inDegrees || !normalise(text).includes('deg')) return reading;
  return { status: 'ok', value: Number(((reading.value * 180) / Math.PI).toPrecision(12)) };
}

function placeOf({ answer }: NumbersTask, { row, column }: Cell<unknown>): AnswerCell {
  return { row, column, isInVector: answer.length === 1 || answer[0].length === 1 };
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

function slipIn(task: NumbersTask, given: Matrix): Finding {
  const off = cellsOff(task, given, passing(task));
  const [{ row, column, entry }] = off;
  const place = placeOf(task, off[0]);
  const advice = task.slip?.replaceAll('{row}', `${row + 1}`).replaceAll('{column}', `${column + 1}`) ?? '';

  if (task.places === undefined) {
    if (off.every((cell) => Math.abs(cell.entry - task.answer[cell.row][cell.column]) < 0.01))
      return { code: 'inexact' };
  } else if (cellsOff(task, given, passing(task), NEAR_MISS).length === 0) return { code: 'near-miss' };
  const areShares = task.answer.every((entries) => isClose(sum(entries), 1));
  if (
    areShares &&
    passes(
      task,
      given.map((entries) => scale(entries, 0.01)),
    )
  )
    return { code: 'percentages' };
  return off.length === 1 && isNear(task, -entry, task.answer[row][column])
    ? { code: 'sign-slip', place, advice }
    : { code: 'entries-off', count: off.length, place, advice };
}

/** The known mistake that an answer makes. */
export function mistakeIn(task: NumbersTask, given: Matrix): NumbersMistake | undefined {
  return task.mistakes.find(({ answer, when }) =>
    when ? when.every((condition) => holds(condition, given)) : cellsOff(task, given, [answer]).length === 0,
  );
}

function gradeValues(exercise: NumbersExercise, given: Matrix): Verdict {
  if (exercise.start && matricesAgree(given, exercise.start)) return notFinished({ code: 'unchanged' });
  const failing = exercise.properties?.map((property) => shortfall(property, given)).find(Boolean);
  if (exercise.properties ? !failing : cellsOff(exercise, given, [exercise.answer]).length === 0)
    return solved(exercise);
  if (exercise.followed && passes(exercise, given))
    return exercise.followsSlip
      ? { status: 'correct', findings: [{ code: 'follows-earlier-slip' }], fields: [] }
      : solved(exercise);

  const mistake = mistakeIn(exercise, given);
  const known = mistake && knownMistake(mistake.message);
  // Where many answers pass, no one cell is to blame.
  if (failing) return wrong(known ?? failing);
  const fields = cellsOff(exercise, given, passing(exercise)).map(({ field }) => field);
  return wrong(known ?? slipIn(exercise, given), fields);
}

/** The verdict on a table that does not hold a number in every cell. */
function gradeTexts(task: NumbersTask, texts: string[][], readings: Reading[][]): Verdict | undefined {
  const fieldsWhere = (is: (text: string) => boolean): string[] =>
    cellsOf(texts).flatMap(({ entry, field }) => (is(entry) ? field : []));
  const blanks = fieldsWhere((text) => text.trim() === '');
  if (blanks.length > 0) return notFinished({ code: 'blank-cells', count: blanks.length }, blanks);
  if (task.onMinusInfinity) {
    const masked = fieldsWhere((text) => MINUS_INFINITY.test(normalise(text)));
    if (masked.length > 0) return wrong(knownMistake(task.onMinusInfinity), masked);
  }
  for (const cell of cellsOf(readings))
    if (cell.entry.status !== 'ok')
      return notFinished(
        { code: 'unreadable-cell', place: placeOf(task, cell), problem: cell.entry.message },
        [cell.field],
      );
  return undefined;
}

export function gradeNumbers(exercise: NumbersExercise, answer: Answer, read: Reader): Verdict {
  const texts = cellTexts(exercise, answer);
  const readings = texts.map((row) => row.map((text) => readCell(exercise, text, read)));
  const given = readings.map((row) => row.map((reading) => (reading.status === 'ok' ? reading.value : NaN)));
  const verdict = gradeTexts(exercise, texts, readings) ?? gradeValues(exercise, given);
  if (exercise.properties) return verdict;
  const total = given.flat().length;
  return {
    ...verdict,
    entries: { right: total - cellsOff(exercise, given, passing(exercise)).length, total },
  };
}
