import type { IdentityExercise } from '@/lib/exercises/kinds/identity';
import { TOKENS, square } from './parts';

export const REPLACE_WITH_IDENTITY: IdentityExercise = {
  kind: 'identity',
  id: 'replace-with-the-identity',
  level: 2,
  series: 'identity',
  title: 'Replace a matrix with the identity',
  prompt:
    'In this small made-up head, “cat” attends to “sat” and “sat” attends to “cat”. A token’s output is its weighted sum of values. Take each of the head’s matrices in turn and replace it with the identity, the map that changes nothing. Predict first.',
  tokens: TOKENS,
  head: {
    x: [
      [-1, -1],
      [2, 0],
      [0, 2],
    ],
    wq: square(-1, 0, 1, 1),
    wk: square(0.5, 1, -1, 0.5),
    wv: square(1, -0.5, 0, -1),
  },
  rounds: {
    q: {
      surprises: {
        weights:
          'Without $W_Q$ the attention weights do change: “cat” has a different query, and now attends to itself.',
        v: 'Without $W_Q$ the values stay as they were. They come from $W_V$ alone.',
        output: 'Without $W_Q$ the outputs do change: the same values are added with new weights.',
      },
      losses: [
        {
          id: 'role',
          label: 'The queries: tokens no longer have any.',
          fault:
            'Without $W_Q$ there are still queries: each is now the token’s own $x$. The learned map is gone, but the role is still there.',
        },
        { id: 'seeking', label: 'Learned control over what each token looks for.' },
        {
          id: 'content',
          label: 'Learned control over what each token contributes.',
          fault: 'A query carries nothing to the output. It only sets the weights of the values.',
        },
      ],
    },
    k: {
      surprises: {
        weights:
          'Without $W_K$ the attention weights do change: the same queries meet new keys, and “cat” now attends to “the”.',
        v: 'Without $W_K$ the values stay as they were. A key is used only for matching.',
        output: 'Without $W_K$ the outputs do change: other tokens are found, so other values are taken.',
      },
      losses: [
        { id: 'finding', label: 'Learned control over what each token can be found by.' },
        {
          id: 'seeking',
          label: 'Learned control over what each token looks for.',
          fault:
            'That takes the key for the query. Without $W_K$ the queries are untouched: it is what they are matched against that changed.',
        },
        {
          id: 'role',
          label: 'The keys: no token can be found any more.',
          fault:
            'Without $W_K$ tokens are still found, now by their raw $x$. Every row of weights still adds up to 100%.',
        },
      ],
    },
    v: {
      surprises: {
        weights:
          'Without $W_V$ the attention weights do not move at all. They come from queries and keys alone.',
        v: 'Without $W_V$ the values do change: each is now the token’s own $x$.',
        output: 'Without $W_V$ the outputs do change: the same amounts are taken of different values.',
      },
      losses: [
        {
          id: 'reading',
          label: 'Learned control over which tokens are attended to.',
          fault: 'Without $W_V$, the attention weights are exactly as before. Compare the two tables.',
        },
        {
          id: 'role',
          label: 'The values: tokens no longer contribute anything.',
          fault:
            'Without $W_V$ each token still contributes something: the whole of $x$, with nothing selected or reshaped.',
        },
        { id: 'carrying', label: 'Learned control over what each token contributes.' },
      ],
    },
  },
  hints: [
    'The weights are softmax of $Q K^T$, scaled. Which matrices appear in that?',
    'The output is the weights times $V$, so it changes if either of them does.',
  ],
  solution: [
    'Without $W_Q$, the weights and the outputs change and the values stay. Lost: learned control over what each token looks for.',
    'Without $W_K$, the same two change. Lost: learned control over what each token can be found by.',
    'Without $W_V$, the weights stay, and the values and outputs change. Lost: learned control over what each token contributes.',
  ],
  insight:
    '$W_Q$ and $W_K$ decide which tokens are attended to, and $W_V$ decides only what they contribute. Without a learned map, the token’s own vector plays that role.',
};
