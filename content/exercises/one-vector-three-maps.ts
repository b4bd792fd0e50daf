import type { Exercise } from '@/lib/exercises/exercise';
import { applicationTask } from '@/lib/exercises/tasks/application';
import { productTask } from '@/lib/exercises/tasks/composition';
import { W_K, W_Q, W_V, X, asColumn, matchOptions } from './parts';

const chapter = 'one-vector-three-maps';

const ROLE_OPTIONS = { query: 'Query', key: 'Key', value: 'Value' };

export const ONE_VECTOR_THREE_MAPS: Exercise[] = [
  {
    ...productTask(W_V, W_Q, X),
    id: 'compose-two-maps',
    chapter,
    title: 'Two steps in one',
    series: 'compose',
    inline: true,
    prompt:
      'Apply $W_V$ first, and then $W_Q$ to what comes out. Fill in the one matrix $M$ that does both in a single step.',
    insight:
      'Both routes land together, for this $x$ and for every other. Your matrix is the product $W_Q W_V$.',
  },
  {
    ...applicationTask(W_K, [3, 2], 'k'),
    id: 'find-the-key',
    chapter,
    title: 'Find the key',
    prompt: 'A new token arrives with $x$ = (3, 2). Where does $W_K$ send it? Drag $k$ there, or type it.',
    insight: 'Three steps along the first column and two along the second. The same rule serves every token.',
  },
  {
    kind: 'numbers',
    id: 'work-backwards',
    chapter,
    title: 'Work backwards',
    prompt: 'Move $x$ until its value $v$ lands on the ring at (1, −2).',
    convention: 'col',
    equation: [W_V, { name: 'x' }],
    figure: { type: 'input', map: W_V.matrix, imageName: 'v', target: [1, -2] },
    start: asColumn(X),
    answer: asColumn([2, -1]),
    properties: [{ is: 'sent', by: W_V.matrix, to: [1, -2] }],
    mistakes: [
      {
        answer: asColumn([1, -2]),
        message:
          'You put $x$ itself on the ring. It is $v$, what the map makes of $x$, that has to land there.',
      },
      {
        answer: asColumn([-1, -4]),
        message: 'That is where $W_V$ sends (1, −2). You need to go the other way: what is sent to it?',
      },
    ],
    hints: [
      'Move $x$ sideways and watch $v$. Then move it up and down.',
      'The height of $v$ is twice the height of $x$. Get that right first, then slide sideways.',
    ],
    solution: [
      '$W_V$ sends $(a, b)$ to $(a + b, 2b)$. For a height of −2, $b$ has to be −1.',
      'Then $a + b = 1$ gives $a = 2$. So $x$ = (2, −1).',
    ],
    insight: 'Only one input has that value, because this map loses nothing.',
  },
  {
    kind: 'choice',
    id: 'name-the-roles',
    chapter,
    title: 'Three roles',
    prompt: 'Match each job to the vector that does it.',
    layout: 'row',
    questions: [
      {
        field: 'found',
        text: 'What a token can be found by',
        options: matchOptions(ROLE_OPTIONS, {
          query: 'A query does the looking. What it is compared with is the key.',
          value: 'A value plays no part in being found. It matters only afterwards.',
        }),
      },
      {
        field: 'hands',
        text: 'What it hands over once it is found',
        options: matchOptions(ROLE_OPTIONS, {
          query: 'A query is never handed over. It only decides whose value is taken.',
          key: 'A key is only the label. The contents are the value.',
        }),
      },
      {
        field: 'seeks',
        text: 'What it is looking for',
        options: matchOptions(ROLE_OPTIONS, {
          key: 'A key waits to be matched. The vector that does the seeking is the query.',
          value: 'A value is what a token gives, not what it wants.',
        }),
      },
    ],
    hints: [
      'Think of a library: you bring a request, it is matched against the spines, and you leave with the pages.',
    ],
    solution: ['A token is found by its key, hands over its value, and seeks with its query.'],
    insight: 'One token plays all three roles, and that is why it goes through three maps.',
  },
];
