import { type Vector, apply, column, scale, sum, transpose } from '@/lib/linalg/matrix';
import { formatCombination, formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import { type Known, type Worked, tellable } from './task';

/** How many mistakes the task lists when none of them coincide. */
export const APPLICATION_MISTAKES = 3;

/** Find where a map with two outputs sends `x`, on columns. */
export function applicationTask(map: Known, x: Vector, result: string): Worked {
  const { name, matrix } = map;
  const columns = transpose(matrix);
  const image = apply(matrix, x);
  const answer = transpose([image]);
  const crossed =
    x.length === 2
      ? {
          answer: transpose([apply(columns, x)]),
          message: `You paired $x$ with the columns of $${name}$, as if its rows and columns were exchanged (a transpose). Each entry of the result pairs $x$ with a row.`,
        }
      : {
          answer: transpose([apply(matrix, [x[0], x[1], 0])]),
          message: 'The third column is left out. Every entry of $x$ counts, though the result has only two.',
        };
  return {
    kind: 'numbers',
    convention: 'col',
    equation: [map, 'sends', { name: 'x', matrix: transpose([x]) }, 'to', { name: result }],
    figure: {
      type: 'sum',
      name: result,
      parts: columns.map((vector, index) => ({ name: `col ${index + 1}`, vector, amount: x[index] })),
    },
    answer,
    mistakes: tellable(answer, [
      crossed,
      {
        answer: matrix.map((row, index) => [row[index] * x[index]]),
        message:
          'You multiplied entry by entry, down the diagonal. Each entry of the result uses a whole row, and all of $x$.',
      },
      {
        answer: matrix.map((row, index) => [sum(scale(row, x[index]))]),
        message: 'You scaled each row by one entry of $x$. The entries of $x$ scale the columns.',
      },
    ]),
    slip: `It pairs row {row} of $${name}$ with $x$.`,
    hints: [
      `The entries of $x$ say how much to take of each column of $${name}$.`,
      `Start with ${formatNumber(x[0])} of the first column, ${formatVector(column(matrix, 0))}, and walk on from there.`,
    ],
    solution: [
      `By columns: ${formatCombination(x, columns)} = ${formatVector(image)}.`,
      `By rows: ${matrix.map((row, index) => `${formatProducts(row, x)} = ${formatNumber(image[index])}`).join(', and ')}.`,
    ],
  };
}
