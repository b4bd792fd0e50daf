import type { Exercise } from '@/lib/exercises/exercise';
import { entrywise } from '@/lib/exercises/tasks/task';
import { attentionTask } from '@/lib/exercises/tasks/tensors';
import { projectionsOf, wholeHeadTask } from '@/lib/exercises/tasks/wholeHead';
import { multiply, transpose } from '@/lib/linalg/matrix';
import { TOKENS, square } from './parts';
import { REPLACE_WITH_IDENTITY } from './replace-with-identity';

const KEYS = [
  [-1, -2],
  [1, 1],
  [3, 1],
];
const [Q, K] = [square(1, 2, 0, -1), square(2, 1, -1, 3)];
const [WQ, WK] = [square(1, 2, 0, 1), square(2, 0, 1, 1)];
const SENTENCE = [
  [1, 1],
  [2, -1],
  [-1, 2],
];

export const QUERIES_KEYS_VALUES: Exercise[] = [
  REPLACE_WITH_IDENTITY,
  {
    kind: 'numbers',
    id: 'aim-the-query',
    level: 2,
    title: 'Aim the query',
    prompt:
      'Move $q$ until “cat” gets at least 80% of the attention. Pointing straight at its key will not be enough.',
    convention: 'row',
    equation: [{ name: 'q' }],
    figure: { type: 'query', keys: KEYS, tokens: TOKENS },
    start: [[2, -1]],
    answer: [[-2, 3]],
    properties: [{ is: 'reading', keys: KEYS, tokens: TOKENS, key: 1, share: 0.8 }],
    mistakes: [
      {
        answer: [KEYS[1]],
        message:
          'You made the query equal to the key. But a score is a dot product, and not a measure of closeness. The key of “sat” reaches farther in that direction.',
      },
      {
        answer: [[0, 0]],
        message: 'A zero query scores 0 with every key, so it attends to all three equally.',
      },
    ],
    hints: [
      'In which directions does the key of “cat” reach further than both of the others?',
      'Aim up and to the left, away from “sat”. Then lengthen the query, which makes the largest weight larger.',
    ],
    solution: [
      '$q$ = (−2, 3) scores −4 with “the”, 1 with “cat” and −3 with “sat”.',
      'Divided by √2 and put through softmax, that gives “cat” 92%. Only the differences between the scores matter.',
    ],
    insight: 'A query need not resemble the key that it finds. It only has to score it above the rest.',
  },
  {
    kind: 'numbers',
    id: 'fill-in-the-scores',
    level: 1,
    title: 'Fill in the scores',
    prompt:
      '“cat” and “sat” have these queries and keys, with one token in each row. Fill in the raw scores $Q K^T$, before any scaling.',
    convention: 'row',
    equation: [{ name: 'Q', matrix: Q }, { name: 'K', matrix: K }, { name: 'scores' }],
    labels: { rows: ['$q$ of cat', '$q$ of sat'], columns: ['$k$ of cat', '$k$ of sat'] },
    answer: multiply(Q, transpose(K)),
    mistakes: [
      {
        answer: multiply(K, transpose(Q)),
        message:
          'You took the queries for the keys: this is $K Q^T$. A row belongs to the token that supplies the query.',
      },
      {
        answer: multiply(Q, K),
        message: 'That is $Q K$, with the transpose left out. A key is a row of $K$, not a column.',
      },
      {
        answer: multiply(transpose(Q), K),
        message:
          'You summed over the wrong axis, the tokens. A score sums over the coordinates of one query and one key.',
      },
      {
        answer: entrywise(Q, K, (a, b) => a * b),
        message:
          'You multiplied entry by entry. A score is a whole dot product: multiply the pairs, then add.',
      },
    ],
    slip: 'It is the dot product of query {row} with key {column}.',
    hints: [
      'The top right cell is the dot product of the query of “cat” and the key of “sat”: (1, 2) with (−1, 3).',
    ],
    solution: [
      'The query of “cat” is (1, 2): 1·2 + 2·1 = 4, and 1·(−1) + 2·3 = 5.',
      'The query of “sat” is (0, −1): −1 and −3. So the scores are $[4,5;−1,−3]$.',
    ],
    insight: 'The table is not symmetric: “cat” gives “sat” 5, and gets −1 back.',
  },
  {
    kind: 'numbers',
    id: 'mix-the-values',
    level: 1,
    title: 'Compute the attention output',
    prompt:
      'A query gives “the” a weight of 1/4, “cat” 1/2 and “sat” 1/4. Their values are the rows of $V$. Put their weighted sum, the output $y$, where it belongs.',
    convention: 'row',
    equation: [
      {
        name: 'V',
        matrix: [
          [-4, 4],
          [4, 0],
          [0, 4],
        ],
      },
      { name: 'y' },
    ],
    figure: {
      type: 'sum',
      name: 'y',
      tone: 'v',
      parts: [
        { name: 'the', vector: [-4, 4], amount: 0.25 },
        { name: 'cat', vector: [4, 0], amount: 0.5 },
        { name: 'sat', vector: [0, 4], amount: 0.25 },
      ],
    },
    answer: [[1, 2]],
    mistakes: [
      {
        answer: [[4, 0]],
        message:
          'That is the value of the best match alone. In attention, every value contributes, multiplied by its weight.',
      },
      { answer: [[0, 8]], message: 'That is the plain sum. Scale each value by its weight first.' },
      { answer: [[2, 0]], message: 'That is only the term of “cat”. Add the terms of the other two.' },
    ],
    hints: ['Walk a quarter of the first arrow, half of the second and a quarter of the third, end to end.'],
    solution: ['¼·(−4, 4) + ½·(4, 0) + ¼·(0, 4) = (−1, 1) + (2, 0) + (0, 1) = (1, 2).'],
    insight: 'The weights are positive and add up to 1, so the output always lies among the values.',
  },
  {
    kind: 'numbers',
    id: 'fold-query-and-key',
    level: 3,
    series: 'compose',
    title: 'Merge the query and key maps',
    prompt:
      'When $x$ attends to $y$, the score is $(x W_Q)$ · $(y W_K)$. Find the one matrix $M$ for which $x M y^T$ is the same score, for any two tokens.',
    convention: 'row',
    equation: [{ name: 'W_Q', matrix: WQ }, { name: 'W_K', matrix: WK }, 'merge into', { name: 'M' }],
    figure: {
      type: 'scores',
      tokens: TOKENS,
      left: SENTENCE,
      right: transpose(SENTENCE),
      captions: ['With $W_Q$ and $W_K$', 'With your $M$'],
    },
    answer: multiply(WQ, transpose(WK)),
    mistakes: [
      {
        answer: multiply(WK, transpose(WQ)),
        message:
          'That is $W_K W_Q^T$, which takes the query for the key. Your table is the right one mirrored across its diagonal.',
      },
      {
        answer: multiply(WQ, WK),
        message:
          'That is $W_Q W_K$. For the dot product, the key must be written as a column, and that transposes $W_K$.',
      },
      {
        answer: multiply(transpose(WQ), WK),
        message:
          '$W_Q^T W_K$ is the formula for matrices that act on columns. These act on rows, so the other one is transposed.',
      },
      {
        answer: entrywise(WQ, WK, (a, b) => a * b),
        message: 'You multiplied entry by entry. Each entry of $M$ is a dot product of two whole rows.',
      },
      {
        answer: entrywise(WQ, WK, (a, b) => a + b),
        message: 'That is the sum. A score multiplies a query by a key, so the matrices multiply too.',
      },
    ],
    slip: 'It pairs row {row} of $W_Q$ with row {column} of $W_K$.',
    hints: [
      'The dot product of two rows is $q k^T$. Put in $q = x W_Q$ and $k = y W_K$.',
      'Transposing a product reverses it: $k^T = W_K^T y^T$.',
    ],
    solution: [
      '$q k^T = x W_Q W_K^T y^T$, so $M = W_Q W_K^T = [1,2;0,1] [2,1;0,1] = [2,3;0,1]$.',
      'With columns, both matrices are written transposed, and the same $M$ is $W_Q^T W_K$.',
    ],
    insight:
      'The scores depend on the two matrices only through $M = W_Q W_K^T$. With columns, the same matrix is written $W_Q^T W_K$.',
  },
  {
    ...attentionTask({ B: 2, T: 5, S: 7, d_k: 16, d_v: 24 }),
    id: 'shape-of-the-scores',
    level: 2,
    series: 'check',
    symbolic: true,
    title: 'The shape of the scores',
    prompt:
      'Each of $B$ texts has $T$ queries and $S$ keys. Give the shapes of the scores and of the attention output (before $W_O$), in letters.',
    insight: 'The scores sum over $d_k$, and the output sums over $S$. So those sizes disappear.',
  },
  {
    kind: 'cells',
    id: 'what-softmax-acts-on',
    level: 1,
    series: 'check',
    title: 'What softmax acts on',
    prompt:
      'This is a table of scores. Mark the ones that softmax takes together to give the attention weights of “cat”.',
    rows: { title: 'Query', labels: TOKENS, role: 'q' },
    columns: { title: 'Key', labels: TOKENS, role: 'k' },
    mark: 'taken',
    answer: ['...', '###', '...'],
    mistakes: [
      {
        answer: ['.#.', '.#.', '.#.'],
        message:
          'That is the wrong axis. The column says how much each token attends to “cat”, and its weights need not add up to 1.',
      },
      {
        answer: ['###', '###', '###'],
        message:
          'Softmax does not take the whole table. Each query gets its own distribution, independently of the other queries.',
      },
      {
        answer: ['...', '.#.', '...'],
        message: 'Softmax of one score alone is always 1. It needs the other scores of that query too.',
      },
    ],
    hints: ['“cat” is the token that attends, so it supplies the query. Which scores did its query make?'],
    solution: [
      'The middle row: the query of “cat” against every key. Softmax turns each row of scaled scores into weights that add up to 1.',
    ],
    insight: 'Softmax acts on scores, a row at a time. It never touches $Q$, $K$ or $V$ themselves.',
  },
  {
    ...wholeHeadTask(
      {
        projections: projectionsOf(square(1, 0, 1, 1), [
          square(1, 1, 0, 1),
          square(2, 0, 1, 1),
          square(2, 0, -1, 3),
        ]),
        width: 2,
        scaled: true,
        mask: 'none',
      },
      ['the', 'cat'],
    ),
    id: 'one-head-by-hand',
    level: 2,
    title: 'Compute one head by hand',
    prompt:
      'Compute self-attention for two tokens, from $X$ to the output. Check each step to open the next.',
    insight:
      'You have computed softmax($Q K^T$ / $√d_k$) $V$. Every head of a transformer does the same, with larger matrices.',
  },
];
