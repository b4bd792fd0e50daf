// Problems about shapes, on rows.
import type { NamedSizes } from '../axis';
import type { ShapeTask } from '../kinds/shape';
import { inNumbers } from '../shapes';
import type { Worked } from './task';

function spelledOut(shape: string, sizes: NamedSizes): string {
  return `$(${shape})$ = ${inNumbers(shape, sizes)}`;
}

/** X W_Q = Q. Needs B, T, d_model and d_k. */
export function projectionTask(sizes: NamedSizes): Worked<ShapeTask> {
  return {
    kind: 'shape',
    sizes,
    lines: [
      [
        { name: 'X', shape: 'B, T, d_model' },
        '×',
        {
          name: 'W_Q',
          field: 'wq',
          shape: 'd_model, d_k',
          mistakes: [
            {
              shape: 'd_k, d_model',
              message:
                'That is its transpose, (out, in). To multiply rows from the right it has to be (in, out).',
            },
            {
              shape: 'T, d_k',
              message: 'It does not depend on $T$: one matrix serves any number of tokens.',
            },
            {
              shape: 'B, d_model, d_k',
              message: 'It has no batch axis: every sentence goes through the same matrix.',
            },
          ],
        },
        '=',
        {
          name: 'Q',
          field: 'q',
          shape: 'B, T, d_k',
          mistakes: [
            {
              shape: 'B, T, d_model',
              message: 'That is the input’s shape. The map changes the dimension of each row.',
            },
            {
              shape: 'B, d_k, d_model',
              message:
                'You replaced the wrong axis. The map acts on the last one, and every token keeps its row.',
            },
            { shape: 'T, d_k', message: 'That is one sentence. The batch axis passes through untouched.' },
          ],
        },
      ],
    ],
    hints: [
      'The matrix sees one token at a time: a row of $d_model$ numbers goes in, and a row of $d_k$ comes out.',
      'Only the last axis of $X$ is used up. The others pass through.',
    ],
    solution: [
      `$W_Q$ is (in, out): ${spelledOut('d_model, d_k', sizes)}.`,
      `$Q$ keeps the batch and the tokens, with a new dimension: ${spelledOut('B, T, d_k', sizes)}.`,
    ],
  };
}

/** Q Kᵀ, then the mix of values. Needs B, T, S, d_k and d_v. */
export function attentionTask(sizes: NamedSizes): Worked<ShapeTask> {
  return {
    kind: 'shape',
    sizes,
    lines: [
      [
        { name: 'Q', shape: 'B, T, d_k' },
        'with',
        { name: 'K', shape: 'B, S, d_k' },
        'gives',
        {
          name: 'scores',
          field: 'scores',
          shape: 'B, T, S',
          mistakes: [
            {
              shape: 'B, S, T',
              message:
                'You took the queries for the keys. In $Q K^T$ each query has a row, and each key a column.',
            },
            {
              shape: 'B, T, T',
              message: 'There is a column for each key, and here the keys are not as many as the queries.',
            },
            {
              shape: 'B, d_k, d_k',
              message: 'You summed over the wrong axis. A dot product uses up $d_k$ and leaves the tokens.',
            },
          ],
        },
      ],
      [
        'softmax(scores) ×',
        { name: 'V', shape: 'B, S, d_v' },
        '=',
        {
          name: 'output',
          field: 'output',
          shape: 'B, T, d_v',
          mistakes: [
            {
              shape: 'B, S, d_v',
              message:
                'That is a row for each key. The weighted sum runs over the keys, and leaves a row for each query.',
            },
            {
              shape: 'B, T, d_k',
              message: 'An output is a weighted sum of values, so it has the dimension of a value.',
            },
          ],
        },
      ],
    ],
    hints: [
      'There is one score for every pair of a query and a key.',
      'Softmax keeps the shape. Each query’s weights then combine $S$ values into one.',
    ],
    solution: [
      `$Q K^T$ sums over $d_k$ and leaves a row a query, a column a key: ${spelledOut('B, T, S', sizes)}.`,
      `The weighted sum runs over $S$, and leaves one row of dimension $d_v$ for each query: ${spelledOut('B, T, d_v', sizes)}.`,
    ],
  };
}

/** One fused matrix, its split into three, and the split of Q into heads. Needs B, T, d_model, h and d_k. */
export function fusedTask(sizes: NamedSizes): Worked<ShapeTask> {
  return {
    kind: 'shape',
    sizes,
    lines: [
      [
        { name: 'X', shape: 'B, T, d_model' },
        '×',
        {
          name: 'W',
          field: 'w',
          shape: 'd_model, 3 d_model',
          mistakes: [
            {
              shape: '3 d_model, d_model',
              message:
                'That is its transpose. The three matrices stand side by side, so the output is the wide side.',
            },
            {
              shape: 'd_model, d_model',
              message: 'That is one of the three. The fused matrix makes queries, keys and values at once.',
            },
          ],
        },
        '=',
        {
          name: 'Y',
          field: 'y',
          shape: 'B, T, 3 d_model',
          mistakes: [
            {
              shape: 'B, 3 T, d_model',
              message:
                'The wrong axis grew. There are no more tokens than before: each row is three times as wide.',
            },
          ],
        },
      ],
      [
        'split in three',
        {
          name: 'Q',
          field: 'q',
          shape: 'B, T, d_model',
          mistakes: [
            {
              shape: 'B, T, d_k',
              message: 'That is one head’s part. This split only separates queries from keys and values.',
            },
          ],
        },
        'take one head',
        {
          name: 'Q_head',
          field: 'head',
          shape: 'B, T, d_k',
          mistakes: [
            {
              shape: 'B, T, h',
              message:
                'That last size is the number of heads. A head’s dimension is $d_model$ divided by it.',
            },
          ],
        },
      ],
    ],
    hints: [
      'Fusing and splitting both happen along the last axis. The batch and the tokens never change.',
      'The fused output is 3·$d_model$ wide. Divide by 3, and then by the number of heads.',
    ],
    solution: [
      `Three square matrices side by side make $W$: ${spelledOut('d_model, 3 d_model', sizes)}. So $Y$ is ${spelledOut('B, T, 3 d_model', sizes)}.`,
      `A third of the last axis is $Q$: ${spelledOut('B, T, d_model', sizes)}. Each of the ${sizes.h} heads takes an equal run of its columns: ${spelledOut('B, T, d_k', sizes)}.`,
    ],
  };
}
