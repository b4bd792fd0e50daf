import type { Exercise } from '@/lib/exercises/exercise';
import { asColumn, square } from './parts';

export const TODAYS_MAPS: Exercise[] = [
  {
    kind: 'numbers',
    id: 'turn-and-score',
    level: 2,
    title: 'Compute a score with RoPE',
    prompt:
      'Each position adds a rotation of 90° anticlockwise. The query is at position 102, and the key is at position 101. What is their score?',
    convention: 'col',
    equation: [
      { name: 'q', matrix: asColumn([2, 1]) },
      { name: 'k', matrix: asColumn([3, 1]) },
      'give',
      { name: 'score' },
    ],
    answer: [[-1]],
    mistakes: [
      {
        answer: [[7]],
        message:
          'That is the score with no rotation. The two are at different positions, so one is rotated more than the other.',
      },
      {
        answer: [[1]],
        message:
          'That is the score if the key is rotated 90° more than the query. But the query has the later position.',
      },
      {
        answer: [[-7]],
        message: 'You rotated only the query. Both must be rotated, each according to its own position.',
      },
    ],
    slip: 'A rotation of 90° anticlockwise takes (a, b) to (−b, a).',
    hints: ['Only the distance counts. Leave the key unchanged, and rotate the query by 90°.'],
    solution: ['A rotation of 90° takes the query to (−1, 2), and (−1)·3 + 2·1 = −1.'],
    insight: 'The first 101 rotations are the same for both vectors, so they do not change the score.',
  },
  {
    kind: 'numbers',
    id: 'port-the-pairs',
    level: 3,
    title: 'Convert between RoPE’s two pairings',
    prompt:
      'A head of dimension 6 was trained with entry 1 paired with 4, 2 with 5, and 3 with 6. Your code pairs neighbours, and has the same speeds in the same order. Put the entries in the order that it needs.',
    equation: [{ name: 'q', matrix: asColumn([1, 2, 3, 4, 5, 6]) }, 'becomes', { name: 'q' }],
    answer: asColumn([1, 4, 2, 5, 3, 6]),
    mistakes: [
      {
        answer: asColumn([1, 2, 3, 4, 5, 6]),
        message: 'Left as it is, entry 1 would be rotated together with entry 2. Its partner is entry 4.',
      },
      {
        answer: asColumn([1, 3, 5, 2, 4, 6]),
        message:
          'That goes the other way, from neighbours to halves. Here each entry must end up beside its partner.',
      },
      {
        answer: asColumn([4, 1, 5, 2, 6, 3]),
        message:
          'The partners are right, but each pair is in reverse order, so it would rotate the other way.',
      },
    ],
    hints: ['Write the first pair, then the second, then the third.'],
    solution: ['The pairs in order are (1, 4), (2, 5) and (3, 6).'],
    insight:
      'If you reorder the keys in the same way, no score changes. Scripts that convert Llama’s weights do this to the rows of $W_Q$ and $W_K$.',
  },
  {
    kind: 'cells',
    id: 'what-a-step-needs',
    level: 1,
    title: 'Which vectors does one step need?',
    prompt:
      '“down” has just been written. Mark every vector that a head needs to compute the output for “down”.',
    rows: { title: 'Token', labels: ['the', 'cat', 'sat', 'down'] },
    columns: { title: 'Vector', labels: ['query', 'key', 'value'] },
    mark: '✓',
    answer: ['.##', '.##', '.##', '###'],
    mistakes: [
      {
        answer: ['###', '###', '###', '###'],
        message:
          'An earlier query was needed only for its own token’s output, and that output is already finished.',
      },
      {
        answer: ['...', '...', '...', '###'],
        message:
          'Those are the vectors that are new. The query of “down” also attends to the earlier tokens.',
      },
      {
        answer: ['.##', '.##', '.##', '#..'],
        message: 'A token may attend to itself, so its own key and value are needed too.',
      },
      {
        answer: ['.#.', '.#.', '.#.', '##.'],
        message: 'That gives the weights. Which vectors are multiplied by those weights?',
      },
    ],
    hints: ['One row of scores is needed: one query against every key.'],
    solution: ['The query of “down”, and the key and value of all four tokens.'],
    insight: 'Three of the nine are new. The other six are the cache.',
  },
  {
    kind: 'numbers',
    id: 'size-the-cache',
    level: 2,
    title: 'Compute the size of a KV cache',
    prompt:
      'A model has 10 layers. Each has 8 query heads and 2 key heads, all of dimension 50. How many numbers does the cache keep for one token?',
    equation: [{ name: 'numbers' }],
    answer: [[2000]],
    mistakes: [
      {
        answer: [[8000]],
        message: 'That is a key and a value for every query head. Heads that share them store them once.',
      },
      { answer: [[1000]], message: 'Those are the keys. There are as many values.' },
      { answer: [[6000]], message: 'You have counted the queries, which are not kept.' },
      { answer: [[200]], message: 'That is one layer. Each has keys and values of its own.' },
    ],
    slip: 'Count a key and a value for each key head of each layer.',
    hints: ['In one layer, a token has 2 keys and 2 values.'],
    solution: ['2 × 10 layers × 2 key heads × 50 = 2000.'],
    insight: 'The number of query heads plays no part.',
  },
  {
    kind: 'numbers',
    id: 'score-from-the-middle',
    level: 3,
    title: 'Compute a score in latent attention',
    prompt:
      'With column vectors, as in DeepSeek’s paper, the key map is $U D$. Find the cached number $c = D x$, then $U^T q$, and from those two the score.',
    convention: 'col',
    equation: [
      { name: 'D', matrix: [[1, 2]] },
      { name: 'U', matrix: asColumn([2, -1]) },
      { name: 'x', matrix: asColumn([1, 1]) },
      { name: 'q', matrix: asColumn([1, 4]) },
      'give',
      { name: 'results' },
    ],
    labels: { columns: ['c', 'Uᵀq', 'score'] },
    answer: [[3, -2, -6]],
    mistakes: [
      {
        answer: [[1, 9, 9]],
        message: 'The two maps have changed places. $D$ meets the token, and $U$ the query.',
      },
      {
        answer: [[3, -2, 1]],
        message: 'The score is a dot product in the latent space. With one number each, multiply them.',
      },
    ],
    hints: ['Each of the first two is a dot product.'],
    solution: ['$c$ is 1 + 2 = 3, and $U^T q$ is 2 − 4 = −2. Their product is −6.'],
    insight: 'The key would have been (6, −3), and its dot product with the query is −6 too.',
  },
  {
    kind: 'numbers',
    id: 'merge-a-lora',
    level: 2,
    title: 'Merge a LoRA update',
    prompt: 'Find the one matrix $M$ that does what $W x + B(A x)$ does.',
    convention: 'col',
    equation: [
      { name: 'W', matrix: square(1, 0, 1, 1) },
      { name: 'B', matrix: asColumn([1, 2]) },
      { name: 'A', matrix: [[3, -1]] },
      'give',
      { name: 'M' },
    ],
    answer: square(4, -1, 7, -1),
    mistakes: [
      { answer: square(3, -1, 6, -2), message: 'That is the update $B A$ alone. Add the frozen matrix.' },
      {
        answer: square(4, 6, 0, -1),
        message: 'Your update is transposed. Each row of $B A$ is $A$, times one entry of $B$.',
      },
      {
        answer: square(2, 1, 2, 2),
        message: 'You added $A B$, which is one number. A column times a row is a whole matrix.',
      },
      {
        answer: square(3, -1, 9, -3),
        message: 'That is $W B A$. The update works in parallel with $W$, so it is added.',
      },
    ],
    hints: ['$B A$ is a column times a row. Its first row is 1 × (3, −1).'],
    solution: ['$B A = [3,-1;6,-2]$, and adding $W$ gives $[4,-1;7,-1]$.'],
    insight: 'All four entries changed, yet (1, 3) lands where it did before: $A$ maps it to 0.',
  },
];
