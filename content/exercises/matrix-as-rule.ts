import type { Exercise } from '@/lib/exercises/exercise';
import { identity } from '@/lib/linalg/matrix';
import { NOT_ZERO, asColumn, square } from './parts';

const LEANING = square(1, 1, 0, 2);
const FLATTENING = square(1, -2, -0.5, 1);

export const MATRIX_AS_RULE: Exercise[] = [
  {
    kind: 'numbers',
    id: 'place-the-columns',
    level: 1,
    title: 'Build a matrix from its columns',
    prompt:
      'Make the map that rotates the plane by 90° anticlockwise and doubles every length. Drag the two columns, or type them.',
    convention: 'col',
    equation: [{ name: 'W' }],
    figure: { type: 'map' },
    start: identity(2),
    answer: square(0, -2, 2, 0),
    mistakes: [
      {
        answer: square(0, 2, -2, 0),
        message:
          'That rotates clockwise, because rows and columns are exchanged (a transpose). The result for (1, 0) belongs in the first column, not in the first row.',
      },
      { answer: square(0, -1, 1, 0), message: 'The rotation is right. Now make both columns twice as long.' },
      {
        answer: square(0, 2, 2, 0),
        message:
          'The flag is mirrored, so this is a reflection. The rotation should make (0, 1) point to the left.',
      },
    ],
    slip: 'Column {column} is where basis vector {column} lands.',
    hints: [
      'Forget the rest of the plane. Where does (1, 0) go? That is the first column.',
      'After the rotation, (1, 0) points up, and (0, 1) points to the left.',
    ],
    solution: [
      'Rotated and doubled, (1, 0) lands on (0, 2), and (0, 1) on (−2, 0).',
      'Those are the columns: $W = [0,−2;2,0]$.',
    ],
    insight: 'You placed two arrows, and the whole plane followed.',
  },
  {
    kind: 'numbers',
    id: 'use-linearity',
    level: 2,
    title: 'Use linearity to find an output',
    prompt: 'A linear map sends (1, 1) to $a$, and (1, −1) to $b$. Where does it send (3, 1)? Put $y$ there.',
    convention: 'col',
    equation: [
      { name: 'a', matrix: asColumn([2, 1]) },
      { name: 'b', matrix: asColumn([-1, 2]) },
      { name: 'y' },
    ],
    figure: {
      type: 'sum',
      name: 'y',
      parts: [
        { name: 'a', vector: [2, 1], amount: 2 },
        { name: 'b', vector: [-1, 2], amount: 1 },
      ],
    },
    answer: asColumn([3, 4]),
    mistakes: [
      {
        answer: asColumn([5, 5]),
        message:
          'That is $3a + b$, which takes $a$ and $b$ for the columns. They are where (1, 1) and (1, −1) land, not the basis vectors.',
      },
      {
        answer: asColumn([1, 3]),
        message: 'That is the sum $a + b$, where (2, 0) lands. You need more of one of them.',
      },
    ],
    hints: [
      'Build (3, 1) out of (1, 1) and (1, −1).',
      'A linear map keeps linear combinations, so the same amounts of $a$ and $b$ give the result.',
    ],
    solution: ['(3, 1) = 2·(1, 1) + (1, −1).', 'So it lands on $2a + b$ = (4, 2) + (−1, 2) = (3, 4).'],
    insight:
      'Any two inputs that point different ways decide a linear map of the plane. They need not be the standard basis.',
  },
  {
    kind: 'numbers',
    id: 'flip-and-triple',
    level: 2,
    title: 'Reflect the plane and triple its areas',
    prompt:
      'Make a map that mirrors the flag and multiplies every area by 3. There are many correct answers.',
    convention: 'col',
    equation: [{ name: 'W' }],
    figure: { type: 'map' },
    start: identity(2),
    answer: square(-3, 0, 0, 1),
    properties: [{ is: 'scaling-area', by: -3 }],
    mistakes: [
      {
        answer: square(3, 0, 0, 1),
        when: [{ is: 'scaling-area', by: 3 }],
        message:
          'The area is right, but the flag is not mirrored. Drag one column across the line of the other.',
      },
      {
        answer: square(-3, 0, 0, 3),
        when: [{ is: 'scaling-area', by: -9 }],
        message: 'Areas grew nine times, as when both sides are tripled. Tripling one side is enough.',
      },
    ],
    hints: [
      'The unit square becomes the parallelogram between the columns. It needs an area of 3.',
      'Leave one column alone. Make the other three times as long, and point it backwards.',
    ],
    solution: [
      '$[−3,0;0,1]$ stretches the width by 3 and reverses it.',
      'Any matrix $[a,b;c,d]$ with $a d − b c = −3$ passes.',
    ],
    insight: 'The determinant is −3: its size is the factor for area, and its sign shows the reflection.',
  },
  {
    kind: 'numbers',
    id: 'find-a-fixed-direction',
    level: 2,
    title: 'Find an eigenvector',
    prompt:
      'This map takes the plane to itself. Find an $x$ that it does not rotate: $y$ should lie on the same line as $x$.',
    convention: 'col',
    equation: [{ name: 'W', matrix: LEANING }, { name: 'x' }],
    figure: { type: 'input', map: LEANING, imageName: 'y' },
    start: asColumn([-1, 2]),
    answer: asColumn([1, 1]),
    properties: [NOT_ZERO, { is: 'kept-on-its-line', by: LEANING }],
    mistakes: [
      {
        answer: asColumn([0, 1]),
        message:
          '(0, 1) lands on the second column, (1, 2), which is tilted to the right. It is the columns, not the rows, that say where the basis vectors land.',
      },
      {
        answer: asColumn([1, 2]),
        message:
          'That is a column of $W$: where (0, 1) ends up. Sent through the map, it is rotated again, to (3, 4).',
      },
    ],
    hints: [
      'Move $x$ slowly around the origin, and watch the angle between the two arrows.',
      '$y$ is always twice as high as $x$. When is it also twice as far across?',
    ],
    solution: [
      '$W$ sends (1, 1) to (2, 2): the same line, twice as long.',
      'It also leaves (1, 0) as it is. Any multiple of either passes.',
    ],
    insight:
      'This map has two such lines. It doubles everything along the diagonal, and leaves the horizontal axis alone.',
  },
  {
    kind: 'numbers',
    id: 'find-what-is-lost',
    level: 2,
    title: 'Find the null space',
    prompt:
      'This map flattens the plane on to a line. Find an $x$, other than zero, that it sends to the origin.',
    convention: 'col',
    equation: [{ name: 'W', matrix: FLATTENING }, { name: 'x' }],
    figure: { type: 'input', map: FLATTENING, imageName: 'y', target: [0, 0] },
    start: asColumn([1, 2]),
    answer: asColumn([2, 1]),
    properties: [NOT_ZERO, { is: 'sent', by: FLATTENING, to: [0, 0] }],
    mistakes: [
      {
        answer: asColumn([2, -1]),
        message:
          'That is the line where everything lands. The lost direction is another one: the one along which $y$ does not move.',
      },
      {
        answer: asColumn([1, -2]),
        message:
          'That is the first row, the direction that the map measures along. It loses the direction at right angles to that.',
      },
    ],
    hints: [
      'Look for a way to move $x$ that leaves $y$ where it is.',
      'The second column is −2 times the first. How much of each makes them cancel?',
    ],
    solution: [
      'Two of the first column and one of the second cancel: 2·(1, −0.5) + (−2, 1) = (0, 0).',
      'So (2, 1) is lost, and every multiple of it.',
    ],
    insight:
      'Two inputs that differ along this line get the same output, and nothing later can tell them apart.',
  },
];
