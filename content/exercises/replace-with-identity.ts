import type { IdentityExercise } from '@/lib/exercises/kinds/identity';
import { TOKENS, square } from './parts';

export const REPLACE_WITH_IDENTITY: IdentityExercise = {
  kind: 'identity',
  id: 'replace-with-the-identity',
  chapter: 'queries-keys-values',
  series: 'identity',
  title: 'Replace a matrix with the identity',
  prompt:
    'In this small made-up head, “cat” reads “sat” and “sat” reads “cat”. A token’s output is its mix of values. Take each of the head’s matrices in turn and replace it with the identity, the map that changes nothing. Predict first.',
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
          'Without $W_Q$ the attention weights do change: “cat” asks a different question, and now reads itself.',
        v: 'Without $W_Q$ the values stay as they were. They come from $W_V$ alone.',
        output: 'Without $W_Q$ the outputs do change: the same values are mixed in new amounts.',
      },
      losses: [
        {
          id: 'role',
          label: 'The queries: tokens no longer ask for anything.',
          fault:
            'Without $W_Q$ there are still queries: each is now the token’s own $x$. The learned map goes, and the role stays.',
        },
        { id: 'seeking', label: 'A learned say in what each token looks for.' },
        {
          id: 'content',
          label: 'A learned say in what each token hands over.',
          fault: 'A query carries nothing to the output. It only sets the amounts in which values are mixed.',
        },
      ],
    },
    k: {
      surprises: {
        weights:
          'Without $W_K$ the attention weights do change: the same queries meet new keys, and “cat” now reads “the”.',
        v: 'Without $W_K$ the values stay as they were. A key is only the label on a value.',
        output: 'Without $W_K$ the outputs do change: other tokens are found, so other values are taken.',
      },
      losses: [
        { id: 'finding', label: 'A learned say in what each token can be found by.' },
        {
          id: 'seeking',
          label: 'A learned say in what each token looks for.',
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
          label: 'A learned say in who reads whom.',
          fault: 'Without $W_V$, who reads whom is exactly as before. Compare the two tables.',
        },
        {
          id: 'role',
          label: 'The values: nothing is handed over any more.',
          fault:
            'Without $W_V$ something is still handed over: the whole of $x$, with nothing selected or reshaped.',
        },
        { id: 'carrying', label: 'A learned say in what each token hands over.' },
      ],
    },
  },
  hints: [
    'The weights are softmax of $Q K^T$, scaled. Which matrices appear in that?',
    'The output is the weights times $V$, so it changes if either of them does.',
  ],
  solution: [
    'Without $W_Q$, the weights and the outputs change and the values stay. Lost: a learned say in what each token looks for.',
    'Without $W_K$, the same two change. Lost: a learned say in what each token can be found by.',
    'Without $W_V$, the weights stay, and the values and outputs change. Lost: a learned say in what each token hands over.',
  ],
  insight:
    '$W_Q$ and $W_K$ decide who is read, and $W_V$ only what is carried. Each time the learned map went, and the role stayed.',
};
