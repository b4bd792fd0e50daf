import type { Exercise } from '@/lib/exercises/exercise';
import { gradientTask, softmaxGradientTask, stepTask, transposeTask } from '@/lib/exercises/tasks/gradients';
import { identity, multiply, transpose } from '@/lib/linalg/matrix';
import { TOKENS, square } from './parts';

const TRAINED = square(2, 0, 0, 1);
const UNCHANGED = 'That is $W_Q$ itself. Find one with other entries.';
const SHEAR = square(1, 1, 0, 1);
const QUERIES = [
  [1, 0],
  [1, 2],
  [-1, 1],
];
const KEYS = [
  [2, 1],
  [0, 1],
  [1, -1],
];
const SCORES = [1, 3, 2];

export const LEARNED_MAPS: Exercise[] = [
  {
    ...gradientTask([1, 2], square(1, 2, 0, 1), [3, 1]),
    id: 'a-gradient-by-hand',
    level: 1,
    title: 'Compute the gradient of a map',
    prompt:
      'The output is $y = x W$, and the loss is half its squared distance from the target. Find the gradient of $W$.',
    insight:
      'Both rows are multiples of the error, so the gradient has rank 1. The larger entry of the input gives its row the larger gradient.',
  },
  {
    ...stepTask([1, -1], square(2, 1, 0, 3), [4, -2], 0.5),
    id: 'one-step-of-descent',
    level: 2,
    title: 'Take one step of gradient descent',
    prompt:
      'The output $y = x W$ has the error $δ$. Find $W$ after one step of gradient descent, with a learning rate of 0.5.',
    insight:
      'The output was (2, −2), and now it is (−2, 0). It has changed by exactly $−δ$, so for this input the step removed the whole error.',
  },
  {
    ...transposeTask(square(1, 2, 0, 3), [2, -3]),
    id: 'back-through-the-transpose',
    level: 1,
    title: 'Send an error back through a map',
    prompt: 'The output $y = x W$ has the error $δ$. Find the gradient of the input $x$.',
    insight:
      'The backward pass needs the transpose and not the inverse. So it works for every matrix, even one that is not square.',
  },
  {
    ...softmaxGradientTask([0.5, 0.25, 0.25], [10, -4, 0]),
    id: 'back-through-softmax',
    level: 2,
    title: 'Send a gradient back through softmax',
    prompt:
      'Softmax gave the attention weights $a$, and their gradient is $g$. Find the gradient of the three scaled scores.',
    insight:
      'The results add up to 0, because raising all the scores together changes no weight. The third score should rise although its entry of $g$ is 0, because 0 is below the weighted mean.',
  },
  {
    kind: 'numbers',
    id: 'same-action-other-entries',
    level: 2,
    title: 'Find other entries with the same effect',
    prompt:
      'Suppose that every token a model ever sees is a multiple of (1, 1). Find a different matrix $W$ that gives them all the same queries as $W_Q$ does.',
    convention: 'row',
    equation: [{ name: 'W_Q', matrix: TRAINED }, 'acts like', { name: 'W' }],
    figure: {
      type: 'tokens',
      role: 'q',
      tokens: TOKENS,
      x: [
        [-1, -1],
        [1, 1],
        [2, 2],
      ],
    },
    answer: square(-1, 4, 3, -3),
    properties: [
      { is: 'sending', from: [1, 1], to: [2, 1], convention: 'row' },
      { is: 'other-than', matrix: TRAINED, because: UNCHANGED },
    ],
    mistakes: [
      { answer: TRAINED, message: UNCHANGED },
      {
        answer: square(1, 1, 0, 1),
        when: [{ is: 'sending', from: [1, 1], to: [2, 1] }],
        message:
          'That would work on columns. Here tokens are rows, so (1, 1) $W$ is the sum of the two rows of $W$.',
      },
    ],
    hints: [
      '(1, 1) $W$ is the sum of the two rows of $W$.',
      'Add any vector to the first row, and subtract the same vector from the second row.',
    ],
    solution: [
      'The rows only have to add up to (2, 1). So $[−1,4;3,−3]$ is one answer, although it shares no entry with $W_Q$.',
    ],
    insight: 'Entries tell you little. What matters is what the matrix does to the inputs that really occur.',
  },
  {
    kind: 'numbers',
    id: 'keep-the-scores',
    level: 3,
    title: 'Change the coordinates, keep the scores',
    prompt:
      'Every query $q$ has been replaced by $q A$, which changes the scores. Find the matrix $B$ that restores them when every key $k$ is replaced by $k B$.',
    convention: 'row',
    equation: [{ name: 'A', matrix: SHEAR }, 'goes with', { name: 'B' }],
    figure: {
      type: 'scores',
      tokens: TOKENS,
      left: multiply(QUERIES, SHEAR),
      right: transpose(KEYS),
      makesKeys: true,
      captions: ['As they were', 'With $A$ and your $B$'],
    },
    start: identity(2),
    answer: square(1, 0, -1, 1),
    mistakes: [
      {
        answer: SHEAR,
        message:
          'The same map on both sides keeps dot products only if it is a rotation or a reflection. This one is a shear.',
      },
      {
        answer: square(1, -1, 0, 1),
        message:
          'That is the inverse of $A$. The keys are transposed in the score, so you must also transpose the inverse.',
      },
      {
        answer: transpose(SHEAR),
        message:
          'That is the transpose of $A$, which applies the shear a second time. You must also take the inverse.',
      },
    ],
    slip: 'Check that $A B^T$ is the identity.',
    hints: [
      'The new score is $q A B^T k^T$. What must $A B^T$ be, if this is to equal $q k^T$?',
      '$B^T$ has to undo $A$, and a shear is undone by the opposite shear.',
    ],
    solution: [
      'The score is unchanged when $A B^T = I$, so $B^T = A^{−1} = [1,−1;0,1]$.',
      'Transposed, $B = [1,0;−1,1]$.',
    ],
    insight:
      'Queries and keys both have new coordinates, and no score has changed. Training has no reason to prefer either pair.',
  },
  {
    kind: 'numbers',
    id: 'other-scores-same-weights',
    level: 1,
    title: 'Find other scores with the same weights',
    prompt:
      'One query has the scaled scores 1, 3 and 2. Find three other scores that give exactly the same attention weights.',
    equation: [{ name: 'scores' }],
    labels: { columns: TOKENS },
    figure: { type: 'softmax', scores: SCORES, tokens: TOKENS },
    start: [[0, 0, 0]],
    answer: [[-1, 1, 0]],
    properties: [
      { is: 'weighted-like', scores: SCORES },
      {
        is: 'other-than',
        matrix: [SCORES],
        because: 'Those are the scores that you were given. Find others.',
      },
    ],
    mistakes: [
      {
        answer: [[2, 6, 4]],
        message:
          'Doubling keeps the ratios of the scores, but it doubles their differences, so the largest weight grows.',
      },
      {
        answer: [[-1, -3, -2]],
        message: 'Changing the signs reverses the order: the best key now gets the smallest weight.',
      },
    ],
    hints: [
      'Softmax takes $e$ to the power of each score, and divides by the total. What would cancel in that division?',
    ],
    solution: [
      'Add the same number to every score. It multiplies every power by one factor, which the division cancels.',
      'So −1, 1, 0 is one answer, and 101, 103, 102 is another.',
    ],
    insight:
      'Only the differences between scores matter. So one large score tells you nothing, and moving every key by the same vector changes no weight.',
  },
  {
    kind: 'words',
    id: 'two-runs-disagree',
    level: 2,
    title: 'Explain why two training runs differ',
    prompt:
      'A colleague trains a model twice, finds quite different entries in $W_Q$, and concludes that the two heads learned different things. What do you tell them, and what should they compare?',
    hints: ['Think of the exercise with $A$ and $B$. What stayed the same there?'],
    solution: [
      'Different entries prove nothing: the coordinates of queries and keys can be changed together without changing a score, and a matrix can do anything in directions that never occur in the data. They should compare what the heads do, such as their attention weights and outputs on the same sentences.',
    ],
    insight:
      'Does your answer say that entries depend on coordinates, that $W_Q$ acts only together with $W_K$, and that behaviour is the thing to compare?',
  },
];
