import { EMBEDDINGS, FIRST_SENTENCE, MAPS } from '@/lib/attention/planeModel';
import type { Exercise } from '@/lib/exercises/exercise';
import { applicationTask } from '@/lib/exercises/tasks/application';
import { productTask } from '@/lib/exercises/tasks/composition';
import { apply } from '@/lib/linalg/matrix';
import { W_K, W_Q, W_V, X, asColumn, matchOptions, square } from './parts';

const sentence = FIRST_SENTENCE;
const COW_VALUE = { from: EMBEDDINGS.cow, was: apply(MAPS.wv, EMBEDDINGS.cow) };

const ROLE_OPTIONS = { query: 'Query', key: 'Key', value: 'Value' };

export const ONE_VECTOR_THREE_MAPS: Exercise[] = [
  {
    ...productTask(W_V, W_Q, X),
    id: 'compose-two-maps',
    level: 2,
    title: 'Compose two matrices',
    series: 'compose',
    prompt:
      'A real model never combines these two matrices, but they are good for practice. Apply $W_V$ first, and then $W_Q$ to the result. Fill in the one matrix $M$ that does both in a single step.',
    insight:
      'Both routes end at the same point, for this $x$ and for every other. Your matrix is the product $W_Q W_V$.',
  },
  {
    kind: 'numbers',
    id: 'make-the-cow-quack',
    level: 2,
    title: 'Make the cow quack',
    prompt: 'Change only $W_V$, so that the cow says “quack”. Drag its value, or type in the matrix.',
    convention: 'col',
    equation: [{ name: 'W_V' }],
    figure: { type: 'model', role: 'v', sentences: [sentence] },
    start: MAPS.wv,
    answer: square(1.5, 0, 0, 1.5),
    properties: [{ is: 'ending', role: 'v', sentence, with: 'quack' }],
    mistakes: [
      {
        answer: square(2, -2, 2, 2),
        when: [
          { is: 'ending', role: 'v', sentence, with: 'moo' },
          { is: 'lengthening', ...COW_VALUE },
        ],
        message: 'Still “moo”. A longer value only makes “moo” more probable. You must change its direction.',
      },
      {
        answer: square(0, -1.5, 1.5, 0),
        when: [
          { is: 'ending', role: 'v', sentence, with: 'woof' },
          { is: 'turning-anticlockwise', ...COW_VALUE },
        ],
        message: 'Now the cow barks. You rotated its value anticlockwise, and “quack” lies the other way.',
      },
      {
        answer: square(0, 0, 0, 0),
        when: [{ is: 'ending', role: 'v', sentence, with: 'nothing' }],
        message:
          'The arrow starts at “says”, in the region of “nothing”, and yours ends there too. Aim it down and to the right, far enough to get out.',
      },
    ],
    hints: [
      'The purple arrow is almost exactly the cow’s value. Where does it have to point?',
      'Drag the cow’s value down and to the right, to about (4, −2).',
    ],
    solution: [
      'The cow is at (3, −1), so $[1.5,0;0,1.5]$ gives it the value (4.5, −1.5). Added to “says”, at (−1, −1), that lands near (3.5, −2.5), which is “quack”.',
    ],
    insight:
      'The model still attends to “cow”, with the same 99%. $W_V$ decides only what that token contributes.',
  },
  {
    kind: 'numbers',
    id: 'read-the-wrong-word',
    level: 3,
    title: 'Make it attend to the wrong word',
    prompt:
      'Change only $W_Q$, so that “pond” gets at least 80% of the attention. What does the cow say then?',
    convention: 'col',
    equation: [{ name: 'W_Q' }],
    figure: { type: 'model', role: 'q', sentences: [sentence] },
    start: MAPS.wq,
    answer: square(-1, -2, 2, -1),
    properties: [{ is: 'attending', role: 'q', sentence, to: 'pond', share: 0.8 }],
    mistakes: [
      {
        answer: square(2, -1, 1, 2),
        when: [{ is: 'sending', from: EMBEDDINGS.says, to: EMBEDDINGS.pond }],
        message:
          'That is where the word “pond” lies. A query is matched with keys, and $W_K$ has put the key of “pond” elsewhere.',
      },
      {
        answer: square(-2, 2, -2, -2),
        when: [{ is: 'attending', role: 'q', sentence, to: 'cow', share: 0.5 }],
        message:
          'It still attends to “cow”, whose key reaches farthest in the direction of your query. Rotate the query more.',
      },
      {
        answer: square(0, 0, 0, 0),
        when: [{ is: 'sending', from: EMBEDDINGS.says, to: [0, 0] }],
        message: 'A query of zero gives every key a score of 0, so all seven words get the same weight.',
      },
    ],
    hints: [
      'Point the query at the key of “pond”.',
      'A longer query gives more of the attention to the key with the highest score.',
    ],
    solution: [
      'The key of “pond” is (3, −1). $[-1,-2;2,-1]$ sends “says”, at (−1, −1), to just that query, and “pond” gets 93%.',
    ],
    insight:
      'No value has changed, but a different value is used. Here a pond’s value is much like a duck’s, so the cow quacks.',
  },
  {
    ...applicationTask(W_K, [3, 2], 'k'),
    id: 'find-the-key',
    level: 1,
    title: 'Find the key',
    prompt: 'A new token arrives with $x$ = (3, 2). Where does $W_K$ send it? Drag $k$ there, or type it.',
    insight: 'Three steps along the first column and two along the second. The same rule serves every token.',
  },
  {
    kind: 'numbers',
    id: 'work-backwards',
    level: 2,
    title: 'Find the input from its value',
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
    level: 1,
    title: 'Match the three roles',
    prompt: 'Match each job to the vector that does it.',
    layout: 'row',
    questions: [
      {
        field: 'found',
        text: 'What a token can be found by',
        options: matchOptions(ROLE_OPTIONS, {
          query:
            'The query belongs to the token that is searching. The key is what the query is compared with.',
          value: 'A value plays no part in being found. It matters only afterwards.',
        }),
      },
      {
        field: 'hands',
        text: 'What it gives to the tokens that find it',
        options: matchOptions(ROLE_OPTIONS, {
          query: 'A query is never passed to another token. It only decides whose value is taken.',
          key: 'A key is used only for matching. The information is in the value.',
        }),
      },
      {
        field: 'seeks',
        text: 'What it is looking for',
        options: matchOptions(ROLE_OPTIONS, {
          key: 'A key waits to be matched. The vector that searches is the query.',
          value: 'A value is what a token gives, not what it wants.',
        }),
      },
    ],
    hints: [
      'Think of a library. Your request is compared with the titles of the books, and you receive a book’s contents.',
    ],
    solution: ['A token is found by its key, gives its value, and searches with its query.'],
    insight: 'One token plays all three roles, and that is why it goes through three maps.',
  },
];
