import type { Exercise } from '@/lib/exercises/exercise';
import { trueOrFalse } from '@/lib/exercises/kinds/choice';
import { TRANSPOSED, factorTask, productTask } from '@/lib/exercises/tasks/composition';
import { identity } from '@/lib/linalg/matrix';
import { W_K, W_Q, W_V, X, square } from './parts';

const series = 'compose';
const SHEAR = { name: 'A', matrix: square(1, 1, 0, 1) };
const TURN_AND_STRETCH = { name: 'B', matrix: square(0, -1, 2, 0) };

export const COMPOSITION: Exercise[] = [
  {
    ...productTask(W_Q, W_V, X),
    id: 'the-other-order',
    level: 1,
    series,
    title: 'Compose two maps in the other order',
    prompt:
      'Apply $W_Q$ first and $W_V$ second, and find the one matrix $M$ that does both. Then ask yourself what the other order would give.',
    insight:
      'This order sends $x$ to (4, 6), and the other to (3, 7). The same two steps make two different maps.',
  },
  {
    ...factorTask(SHEAR, { name: 'M', matrix: square(2, 1, 1, 3) }, [1, 1]),
    id: 'the-missing-factor',
    level: 3,
    series,
    title: 'Find the second map',
    prompt:
      'You know the first step, $A$, and the map $M$ that the two steps make together. Find the second step, $B$.',
    insight: 'Since $A$ can be undone, only one second step fits.',
  },
  {
    ...factorTask(W_K, { name: 'I', matrix: identity(2) }, [3, 1]),
    id: 'undo-a-map',
    level: 3,
    series,
    title: 'Find an inverse',
    prompt:
      'Find the map $B$ that undoes $W_K$: one after the other, they should leave every vector where it began. A cell takes fractions.',
    mistakes: [
      {
        answer: W_V.matrix,
        message:
          'That is close. It is $W_V$, which restores every direction and leaves every vector twice as long. Scale it down.',
      },
      {
        answer: square(-2, 1, 0, -1),
        message: 'That is $−W_K$, which cancels $W_K$ in a sum. Here the steps are multiplied.',
      },
      {
        answer: square(0.5, -1, 0, 1),
        message: 'You took the reciprocal entry by entry. That undoes the stretch, but not the shear.',
      },
      { answer: square(0.5, 0, 0.5, 1), message: TRANSPOSED },
      {
        answer: square(2, 0, -1, 1),
        message:
          'That is $W_K$ with its rows and columns exchanged. Doing so undoes a rotation or a reflection, but not a stretch.',
      },
    ],
    hints: [
      '$B$ has to send the columns of $W_K$, (2, 0) and (−1, 1), back to (1, 0) and (0, 1).',
      'The first of those conditions gives the first column of $B$: it is (1/2, 0). What must the second be?',
    ],
    solution: [
      '(2, 0) must go back to (1, 0), so the first column of $B$ is (1/2, 0).',
      '(−1, 1) must go back to (0, 1), so the second column minus the first is (0, 1). The second is (1/2, 1).',
      'So $B = [1/2,1/2;0,1]$, which is half of $W_V$.',
    ],
    insight:
      'That is the inverse of $W_K$. It equals half of $W_V$ only because of the numbers in this example.',
  },
  {
    ...productTask(SHEAR, TURN_AND_STRETCH, X),
    id: 'hit-the-shape',
    level: 2,
    series,
    title: 'Find a product by dragging',
    prompt:
      'The dashed flag went through the shear $A$ and then through $B$. Drag the two columns of $M$ until your flag covers it.',
    figure: { type: 'map', showsTarget: true },
    start: identity(2),
    insight:
      'You multiplied two matrices without any arithmetic: the columns that you placed are those of $B A$.',
  },
  {
    kind: 'choice',
    id: 'chained-or-not',
    level: 1,
    title: 'In sequence or in parallel?',
    prompt: 'True or false?',
    layout: 'row',
    questions: [
      trueOrFalse(
        'stack',
        'Ten linear maps in a row can do something that no single matrix can.',
        false,
        'However many linear maps you chain, their product is one matrix that does the same.',
      ),
      trueOrFalse(
        'chain',
        'Attention applies $W_Q$, then $W_K$ to the result, then $W_V$.',
        false,
        '$W_Q$, $W_K$ and $W_V$ are never chained. Each is applied to the same $x$.',
      ),
      trueOrFalse(
        'bend',
        'With a ReLU between them, two maps need not collapse into one.',
        true,
        'ReLU is not linear, so the maps before and after it cannot be merged into one matrix.',
      ),
    ],
    hints: ['Which of these can be written as a single product of matrices?'],
    solution: [
      'False: ten matrices multiply into one.',
      'False: the three maps run in parallel, each from $x$.',
      'True: ReLU is not linear. That is why the MLP of a block has a nonlinearity between its two maps.',
    ],
    insight: 'More layers help only if there is a nonlinearity between them.',
  },
];
