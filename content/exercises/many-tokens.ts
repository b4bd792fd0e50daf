import type { Exercise } from '@/lib/exercises/exercise';
import { projectionTask } from '@/lib/exercises/tasks/tensors';
import { multiply, transpose } from '@/lib/linalg/matrix';
import { TOKENS, W_K, W_Q, X, square } from './parts';

const SENTENCE = [X, [2, -1], [-1, 0]];
const QUERY_ROWS = transpose(W_Q.matrix);

export const MANY_TOKENS: Exercise[] = [
  {
    kind: 'numbers',
    id: 'rewrite-for-rows',
    level: 1,
    title: 'Rewrite a matrix for row vectors',
    prompt:
      'This $W_K$ was written for columns. Write the matrix $W$ that does the same to rows, so that $x W$ is the same key as before. The arrows show the keys that your matrix gives to three tokens.',
    convention: 'row',
    equation: [W_K, 'for rows is', { name: 'W' }],
    figure: { type: 'tokens', role: 'k', tokens: TOKENS, x: SENTENCE },
    answer: transpose(W_K.matrix),
    mistakes: [
      {
        answer: W_K.matrix,
        message:
          'The same entries make a different map on rows: (1, 2) now gets the key (2, 1), where it had (0, 2).',
      },
      {
        answer: square(1, -1, 0, 2),
        message:
          'You mirrored across the wrong diagonal. A transpose leaves the top left and bottom right entries in place.',
      },
      {
        answer: square(0.5, 0.5, 0, 1),
        message:
          'That is the inverse, which undoes the map. You want the same map, written the other way round.',
      },
    ],
    slip: 'Row {row} of $W$ is column {row} of $W_K$.',
    hints: [
      'With columns, the first column is where (1, 0) lands. With rows, what does (1, 0) pick out of $W$?',
    ],
    solution: [
      '(1, 0) $W$ is the first row of $W$, so each row has to be what was a column.',
      'That is the transpose: $W = [2,0;−1,1]$.',
    ],
    insight: 'The transpose is the same map in the other convention.',
  },
  {
    kind: 'numbers',
    id: 'project-three-tokens',
    level: 1,
    title: 'Compute the queries of three tokens',
    prompt: 'Each row of $X$ is a token. Fill in $Q = X W_Q$.',
    convention: 'row',
    equation: [
      { name: 'X', matrix: SENTENCE },
      'times',
      { name: 'W_Q', matrix: QUERY_ROWS },
      'is',
      { name: 'Q' },
    ],
    figure: { type: 'tokens', role: 'q', tokens: TOKENS },
    answer: multiply(SENTENCE, QUERY_ROWS),
    mistakes: [
      {
        answer: multiply(SENTENCE, W_Q.matrix),
        message:
          'You paired each token with the rows of $W_Q$, which applies its transpose. A row on the left pairs with the columns.',
      },
      {
        answer: [[1, 3], SENTENCE[1], SENTENCE[2]],
        message: 'Only the first token went through the map. The same matrix acts on every row.',
      },
    ],
    slip: 'It pairs row {row} of $X$ with column {column} of $W_Q$.',
    hints: [
      'Take one row at a time, and ignore the others.',
      'This matrix sends a row $(a, b)$ to $(a, a + b)$.',
    ],
    solution: [
      'Each row $(a, b)$ becomes $a$·(1, 1) + $b$·(0, 1) = $(a, a + b)$.',
      'So $Q = [1,3;2,1;−1,−1]$.',
    ],
    insight: 'No row needed any other. The product only does the same job three times at once.',
  },
  {
    kind: 'cells',
    id: 'what-a-weight-reaches',
    level: 2,
    title: 'Which queries does one weight affect?',
    prompt:
      '$W_Q$ is 4 × 3, and no entry of $X$ is zero. You change the weight in its row 1, column 2. Mark every entry of $Q = X W_Q$ that changes.',
    rows: { title: 'Token', labels: TOKENS },
    columns: { title: 'Column of Q', labels: ['1', '2', '3'], role: 'q' },
    mark: 'changes',
    answer: ['.#.', '.#.', '.#.'],
    mistakes: [
      {
        answer: ['###', '...', '...'],
        message:
          'That is the wrong axis: it is what changing the first token would do. A row of $W_Q$ belongs to an input coordinate, not to a token.',
      },
      {
        answer: ['.#.', '...', '...'],
        message: 'The first token has no weights of its own. Every token goes through this same entry.',
      },
      {
        answer: ['#..', '#..', '#..'],
        message: 'Row 1 says which input the weight multiplies. Its column says which output it affects.',
      },
      {
        answer: ['###', '###', '###'],
        message: 'Each column of $Q$ is made by one column of $W_Q$ alone, so two of them are untouched.',
      },
    ],
    hints: ['An entry of $Q$ pairs one row of $X$ with one column of $W_Q$. Which entries use column 2?'],
    solution: [
      'Column 2 of $W_Q$ makes the second coordinate of every token’s query, and nothing else. So all of column 2 changes.',
    ],
    insight: 'One matrix serves all positions, so one weight affects every token.',
  },
  {
    ...projectionTask({ B: 3, T: 7, d_model: 48, d_k: 12 }),
    id: 'shape-of-the-projection',
    level: 1,
    series: 'check',
    title: 'Give the shapes of a projection',
    prompt:
      'A batch holds 3 sentences of 7 tokens, with $d_model$ = 48 and $d_k$ = 12. Give the shapes of $W_Q$ and of $Q = X W_Q$, in names or in numbers.',
    insight:
      'Neither $B$ nor $T$ appears in the matrix, so it fits a batch of any size and a sentence of any length.',
  },
];
