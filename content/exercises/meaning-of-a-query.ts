// The knowledge check that closes chapter 5.
import type { Exercise } from '@/lib/exercises/exercise';
import { trueOrFalse } from '@/lib/exercises/kinds/choice';

const series = 'check';

export const MEANING_OF_A_QUERY: Exercise[] = [
  {
    kind: 'choice',
    id: 'query-in-a-search',
    level: 1,
    series,
    title: 'The query in the search-engine analogy',
    prompt: 'Attention is like a search that averages its results.',
    layout: 'list',
    questions: [
      {
        field: 'counterpart',
        text: 'Which part of a search is the query?',
        options: [
          {
            id: 'index',
            label: 'The index entry that describes a page',
            fault: 'That is the key: what a page can be found by.',
          },
          { id: 'request', label: 'The request that you type' },
          {
            id: 'content',
            label: 'The content of the page that comes back',
            fault: 'That is the value: what is returned after the match.',
          },
          {
            id: 'ranking',
            label: 'The ranking of the results',
            fault: 'That is the attention weights, which come from comparing the query with every key.',
          },
        ],
      },
    ],
    hints: ['It belongs to the one who is searching, and it exists before any match is made.'],
    solution: [
      'The request is the query, the index entries are the keys, and the pages’ contents are the values.',
    ],
    insight: 'The request picks what comes back, and is no part of it.',
  },
  {
    kind: 'choice',
    id: 'where-queries-meet-keys',
    level: 1,
    series,
    title: 'Where queries meet keys',
    prompt: 'A head computes projections, scores, scaling, softmax and a weighted sum.',
    layout: 'list',
    questions: [
      {
        field: 'step',
        text: 'At which step is $Q$ first combined with $K$?',
        options: [
          {
            id: 'projection',
            label: 'In the projections',
            fault:
              'The projections run in parallel. Each makes its own result from $X$ and sees neither of the others.',
          },
          {
            id: 'softmax',
            label: 'In the softmax',
            fault: 'By then they have already met. Softmax receives only the scores.',
          },
          { id: 'scores', label: 'In the dot products that make the scores' },
          {
            id: 'mix',
            label: 'In the weighted sum that makes the output',
            fault:
              'That step combines the weights with $V$. Queries and keys have finished their work by then.',
          },
        ],
      },
    ],
    hints: ['Find the first expression that has both letters in it.'],
    solution: ['In $Q K^T$, the scores. Scaling, softmax and the weighted sum all come after it.'],
    insight: '$Q K^T$ is the only place where they meet, which is why they need the same dimension, $d_k$.',
  },
  {
    kind: 'choice',
    id: 'what-a-query-is-not',
    level: 1,
    series,
    title: 'What a query is not',
    prompt: 'True or false?',
    layout: 'row',
    questions: [
      trueOrFalse(
        'embedding',
        'A token’s query is just its embedding.',
        false,
        'A query is not the raw embedding. It is what the learned map $W_Q$ makes of the token’s hidden state.',
      ),
      trueOrFalse(
        'reader',
        'The query belongs to the token that attends.',
        true,
        'The query belongs to the token that attends. The token that is attended to takes part through its key and value.',
      ),
      trueOrFalse(
        'learned',
        'The attention weights are stored in the model, as $W_Q$ is.',
        false,
        'Only the matrices are stored. Attention weights are computed again for every sentence.',
      ),
    ],
    hints: ['Write out $q = x W_Q$. Which part is learned, and whose is $x$?'],
    solution: [
      'False: $q = x W_Q$, and it may not even have the same dimension as $x$.',
      'True: the token that is attended to supplies a key and a value.',
      'False: learned weights are fixed after training, while attention weights depend on the input.',
    ],
    insight:
      'A query is a learned linear map of the token that attends, and is computed again for every input.',
  },
  {
    kind: 'words',
    id: 'the-job-of-a-query',
    level: 2,
    series,
    title: 'Explain the job of a query',
    prompt: 'What is a query’s job? Answer in a sentence or two.',
    hints: [
      'Say what it is compared with, what comes of the comparison, and whether any of it reaches the output.',
    ],
    solution: [
      'A query says what its position is looking for. It is compared with every key, and the scores decide how much of each value that position takes. The query itself is not passed on.',
    ],
    insight:
      'Does yours say that it is matched against keys, and that it decides which values are used, but is not part of the output?',
  },
];
