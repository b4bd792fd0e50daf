// Problems about two steps and their product, on columns.
import { type Matrix, type Vector, apply, column, multiply, transpose } from '@/lib/linalg/matrix';
import { inverse } from '@/lib/linalg/twoByTwo';
import { formatCombination, formatVector } from '@/lib/numbers/format';
import { matrixMarkup } from '../markup';
import { type Known, type Worked, entrywise, tellable } from './task';

/** How many mistakes each task lists when none of them coincide. */
export const COMPOSITION_MISTAKES = 4;

export const TRANSPOSED =
  'Those are the right numbers with rows and columns exchanged: a transpose. Where a basis arrow lands is written down a column.';

function columnSteps(second: string, outer: Matrix, inner: Matrix): string[] {
  return [0, 1].map((index) => {
    const halfway = column(inner, index);
    const landing = `${formatCombination(halfway, transpose(outer))} = ${formatVector(apply(outer, halfway))}`;
    return `Column ${index + 1}: $${second}$ sends ${formatVector(halfway)} to ${landing}.`;
  });
}

/** Find the one matrix that does `first` and then `second`. */
export function productTask(first: Known, second: Known, x: Vector): Worked {
  const [a, b] = [first.name, second.name];
  const answer = multiply(second.matrix, first.matrix);
  const single = { name: 'M' };
  return {
    kind: 'numbers',
    convention: 'col',
    equation: [first, 'then', second, 'is', single],
    figure: { type: 'routes', first, second, single, x },
    answer,
    mistakes: tellable(answer, [
      {
        answer: multiply(first.matrix, second.matrix),
        message: `The order is reversed. Yours is $${a} ${b}$, which does $${b}$ first. The map that acts first stands next to $x$, on the right: $${b} (${a} x)$.`,
      },
      {
        answer: entrywise(first.matrix, second.matrix, (p, q) => p * q),
        message: `You multiplied entry by entry. Each entry of a product pairs a whole row of $${b}$ with a whole column of $${a}$.`,
      },
      { answer: transpose(answer), message: TRANSPOSED },
      {
        answer: entrywise(first.matrix, second.matrix, (p, q) => p + q),
        message: `That is the sum, which applies both maps to $x$ and adds the results. Here $${b}$ acts on what $${a}$ produced.`,
      },
    ]),
    slip: `It pairs row {row} of $${b}$ with column {column} of $${a}$.`,
    hints: [
      `Follow (1, 0) through both steps. Where it ends up is the first column of $M$.`,
      `$${a}$ sends (1, 0) to its own first column, ${formatVector(column(first.matrix, 0))}. Apply $${b}$ to that. Then do the same for (0, 1).`,
    ],
    solution: [
      `The two steps give $${b} (${a} x)$, so $M = ${b} ${a}$: apply $${b}$ to each column of $${a}$.`,
      ...columnSteps(b, second.matrix, first.matrix),
      `So $M = ${matrixMarkup(answer)}$.`,
    ],
  };
}

/** Find the second step, given the first and what the two do together. */
export function factorTask(first: Known, single: Known, x: Vector): Worked {
  const undo = inverse(first.matrix);
  if (!undo) throw new RangeError(`${first.name} cannot be undone, so the second step is not determined.`);
  const [a, m] = [first.name, single.name];
  const answer = multiply(single.matrix, undo);
  const second = { name: 'B' };
  return {
    kind: 'numbers',
    convention: 'col',
    equation: [first, 'then', second, 'is', single],
    figure: { type: 'routes', first, second, single, x },
    answer,
    mistakes: tellable(answer, [
      {
        answer: multiply(undo, single.matrix),
        message: `The order is reversed. Yours would work as the first step, $${a} B = ${m}$. As the second, it has to satisfy $B ${a} = ${m}$.`,
      },
      {
        answer: multiply(single.matrix, first.matrix),
        message: `That is $${m} ${a}$, which does $${a}$ once more. You need to undo it.`,
      },
      { answer: transpose(answer), message: TRANSPOSED },
      {
        answer: entrywise(single.matrix, first.matrix, (p, q) => p - q),
        message: `That is $${m} − ${a}$, as if the steps were added. One step after another is a product.`,
      },
    ]),
    slip: `Row {row} of $B$, paired with each column of $${a}$, has to give row {row} of $${m}$.`,
    hints: [
      `$B$ has to send each column of $${a}$ to the same column of $${m}$.`,
      `Undo $${a}$, then do $${m}$. The map that undoes $${a}$ is $${matrixMarkup(undo)}$.`,
    ],
    solution: [
      `$B ${a} = ${m}$, so $B$ is “undo $${a}$, then do $${m}$”. Undoing is $${matrixMarkup(undo)}$: apply $${m}$ to each of its columns.`,
      ...columnSteps(m, single.matrix, undo),
      `So $B = ${matrixMarkup(answer)}$.`,
    ],
  };
}
