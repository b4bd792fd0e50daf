// Which wrong answers a student may go on from, and still earn the later points.
import { rollup } from 'd3-array';
import { type NumbersTask, mistakeIn } from '@/lib/exercises/kinds/numbers';
import { type Matrix, norm } from '@/lib/linalg/matrix';

/** Entries this many times too small make every weight equal, and this many times too large make each 0 or 1. */
const WORST_SCALE = 4;

/** How often the commonest entry occurs. */
function mostRepeats(entries: readonly number[], places: number): number {
  const counts = rollup(
    entries,
    ({ length }) => length,
    (entry) => Math.round(entry * 10 ** places),
  );
  return Math.max(...counts.values());
}

/** False for a wrong table that is filler, from which the later steps would take no work. */
export function isAttempt(question: NumbersTask, given: Matrix): boolean {
  if (mistakeIn(question, given)) return true;
  const { places = 2, answer, followed: [expected] = [answer] } = question;
  const [typed, wanted] = [given.flat(), expected.flat()];

  // Zeros are left out, or a table of zeros could be half right.
  const telling = wanted.flatMap((entry, at) => (entry === 0 ? [] : Math.abs(entry - typed[at])));
  if (2 * telling.filter((error) => error <= 10 ** -places).length > telling.length) return true;

  const repeats = mostRepeats(typed, places);
  if (2 * repeats > typed.length && repeats > mostRepeats(wanted, places)) return false;
  return norm(typed) * WORST_SCALE >= norm(wanted) && norm(typed) <= WORST_SCALE * norm(wanted);
}
