import type { Exercise } from '@/lib/exercises/exercise';
import { wholeHeadTask } from '@/lib/exercises/tasks/wholeHead';

export const MANY_HEADS: Exercise[] = [
  {
    kind: 'numbers',
    id: 'concatenate-two-heads',
    level: 1,
    title: 'Concatenate two heads, then project',
    prompt:
      'For one token, head 1 gives (1, 2) and head 2 gives (3, 0). Concatenate them, and multiply by $W_O$. What is the output of multi-head attention?',
    convention: 'row',
    equation: [
      {
        name: 'W_O',
        matrix: [
          [1, 0],
          [0, 1],
          [1, 1],
          [2, -1],
        ],
      },
      'gives',
      { name: 'output' },
    ],
    answer: [[4, 5]],
    mistakes: [
      {
        answer: [[4, 2]],
        message:
          'That is the sum of the two outputs. They must be placed side by side, and then multiplied by $W_O$.',
      },
      { answer: [[8, -1]], message: 'You put head 2 first. Head 1 belongs to the first two rows of $W_O$.' },
      {
        answer: [[3, 5]],
        message:
          'You took one entry from each head in turn. Concatenation keeps each head’s entries together: (1, 2, 3, 0).',
      },
      {
        answer: [[1, 2]],
        message:
          'That is only the term of head 1. Head 2 adds its own term, through the last two rows of $W_O$.',
      },
    ],
    hints: ['The concatenated row is (1, 2, 3, 0). Each of its entries multiplies one row of $W_O$.'],
    solution: [
      'Head 1 adds 1·(1, 0) + 2·(0, 1) = (1, 2).',
      'Head 2 adds 3·(1, 1) + 0·(2, −1) = (3, 3). The sum is (4, 5).',
    ],
    insight: 'One product with $W_O$ is the same as a sum with one term for each head.',
  },
  {
    kind: 'shape',
    id: 'shapes-of-multi-head-attention',
    level: 2,
    title: 'Give the shapes in multi-head attention',
    prompt:
      'A batch of 2 sequences, each of 10 tokens, enters self-attention with 8 heads. Give the shape of the queries after they are split into heads, of the attention weights $A$, and of the concatenated outputs $C$.',
    sizes: { B: 2, T: 10, d_model: 512, h: 8, d_k: 64 },
    lines: [
      [
        { name: 'Q', shape: 'B, T, d_model' },
        'reshape and transpose',
        {
          name: 'Q_heads',
          field: 'q',
          shape: 'B, h, T, d_k',
          mistakes: [
            {
              shape: 'B, T, h, d_k',
              message:
                'That is the shape after the reshape. The transpose then puts the heads before the tokens.',
            },
            {
              shape: 'B, h, T, d_model',
              message: 'The heads divide the 512 entries among them, so each head has 512 / 8.',
            },
          ],
        },
      ],
      [
        'scores and softmax',
        {
          name: 'A',
          field: 'a',
          shape: 'B, h, T, T',
          mistakes: [
            { shape: 'B, T, T', message: 'That is for one head. Each head has its own attention weights.' },
            {
              shape: 'B, h, d_k, d_k',
              message: 'The dot product sums over $d_k$. One weight remains for each pair of tokens.',
            },
          ],
        },
      ],
      [
        'weighted sums, concatenated',
        {
          name: 'C',
          field: 'c',
          shape: 'B, T, d_model',
          mistakes: [
            {
              shape: 'B, T, d_k',
              message: 'That is one head, or the sum of the heads. Concatenation puts all 8 side by side.',
            },
            {
              shape: 'B, h, T, d_k',
              message: 'Those are the outputs of the heads before they are concatenated.',
            },
          ],
        },
      ],
    ],
    hints: [
      'Each head needs its own matrix of queries, with one row for each token.',
      'Each head compares each of the 10 queries with each of the 10 keys.',
    ],
    solution: [
      'Each head has dimension 512 / 8 = 64, so the queries are [2, 8, 10, 64].',
      'Each head has a 10 × 10 matrix of weights: [2, 8, 10, 10].',
      'The 8 outputs of 64 entries are placed side by side: [2, 10, 512].',
    ],
    insight: 'The output has the same shape as the input, so it can be added to the residual stream.',
  },
  {
    kind: 'numbers',
    id: 'normalise-a-token',
    level: 1,
    title: 'Apply layer norm',
    prompt:
      'Apply layer norm to this token’s vector. The learned scale is 1 and the learned shift is 0. Ignore ε.',
    equation: [{ name: 'x', matrix: [[1, 5, 1, 5]] }, 'becomes', { name: 'y' }],
    answer: [[-1, 1, -1, 1]],
    mistakes: [
      { answer: [[-2, 2, -2, 2]], message: 'You subtracted the mean. Now divide by the standard deviation.' },
      {
        answer: [[-0.5, 0.5, -0.5, 0.5]],
        message: 'You divided by 4, which is the variance. The standard deviation is its square root.',
      },
      {
        answer: [[0.5, 2.5, 0.5, 2.5]],
        message: 'You divided by the standard deviation, but you did not subtract the mean first.',
      },
      {
        answer: [[0, 1, 0, 1]],
        message:
          'That puts the entries between 0 and 1. Layer norm gives them a mean of 0 and a variance of 1.',
      },
    ],
    hints: ['The mean is 3. How far is each entry from the mean?'],
    solution: [
      'Subtract the mean, 3, to get (−2, 2, −2, 2).',
      'The variance is the mean of the squares, 4. So divide by 2.',
    ],
    insight: 'The vectors (2, 10, 2, 10) and (11, 15, 11, 15) give the same result.',
  },
  {
    kind: 'cells',
    id: 'which-parts-connect-tokens',
    level: 2,
    title: 'Which parts connect the tokens?',
    prompt:
      'Each of these parts of a decoder block receives three tokens. You change only the vector of token 2 in that part’s input. Mark every output that can change.',
    rows: { title: 'Part', labels: ['Layer norm', 'Attention', 'MLP'] },
    columns: { title: 'Output for token', labels: ['1', '2', '3'] },
    mark: '✓',
    answer: ['.#.', '.##', '.#.'],
    mistakes: [
      {
        answer: ['.#.', '###', '.#.'],
        message: 'That is right for an encoder. In a decoder, the causal mask hides token 2 from token 1.',
      },
      {
        answer: ['###', '.##', '.#.'],
        message:
          'Layer norm takes its mean and variance over one token’s entries, and not across the tokens.',
      },
      { answer: ['.#.', '.##', '###'], message: 'The MLP is applied to each token separately.' },
      {
        answer: ['.#.', '##.', '.#.'],
        message: 'A token attends to earlier tokens. So a change to token 2 reaches the later token, 3.',
      },
    ],
    hints: ['Only one of the three parts ever combines two tokens. Remember its mask.'],
    solution: [
      'Layer norm and the MLP change only the output for token 2.',
      'In causal attention, tokens 2 and 3 can attend to token 2, and token 1 cannot.',
    ],
    insight: 'Information moves between tokens only in attention.',
  },
  {
    kind: 'choice',
    id: 'why-each-part-is-there',
    level: 1,
    title: 'Say why each part is there',
    prompt: 'Each question removes one part from a transformer encoder.',
    layout: 'list',
    questions: [
      {
        field: 'positions',
        text: 'Without a positional encoding, what happens when you shuffle the input tokens?',
        options: [
          {
            id: 'same',
            label: 'Each position keeps the output that it had',
            fault: 'An output belongs to a token, and moves with that token. The outputs are shuffled too.',
          },
          { id: 'shuffled', label: 'The outputs are shuffled in the same way' },
          {
            id: 'new',
            label: 'Every token gets a new output',
            fault:
              'Each query still meets the same keys and values, and a sum does not depend on the order of its terms.',
          },
        ],
      },
      {
        field: 'residual',
        text: 'Without residual connections, what is the main problem?',
        options: [
          {
            id: 'shapes',
            label: 'The shapes no longer match',
            fault: 'Each sublayer still returns the shape that it receives.',
          },
          {
            id: 'linear',
            label: 'The model becomes linear',
            fault:
              'Softmax, layer norm and the activation function are still there, and none of them is linear.',
          },
          { id: 'gradient', label: 'The input and the gradient have no direct path through the layers' },
        ],
      },
    ],
    hints: ['Look again at the figures for the positional encoding and the residual connection.'],
    solution: [
      'Self-attention is permutation equivariant: shuffled inputs give shuffled outputs.',
      'A residual connection gives a direct path forwards for the input, and backwards for the gradient.',
    ],
    insight:
      'The positional encoding lets the model use word order. Residual connections let a deep model be trained.',
  },
  {
    kind: 'numbers',
    id: 'count-a-block',
    level: 2,
    title: 'Count the weights of a block',
    prompt:
      'A block has $d_model$ = 100 and 4 heads of dimension 25. Its MLP has 400 hidden units. How many weights are in its attention, and how many in its MLP? Leave out the biases and the layer norms.',
    equation: [{ name: 'weights' }],
    labels: { columns: ['attention', 'MLP'] },
    answer: [[40000, 80000]],
    mistakes: [
      {
        answer: [[30000, 80000]],
        message: 'You counted $W_Q$, $W_K$ and $W_V$. The output projection $W_O$ is a fourth matrix.',
      },
      {
        answer: [[160000, 80000]],
        message: 'Each head’s matrices are 100 × 25, and not 100 × 100. More heads do not add parameters.',
      },
      { answer: [[10000, 80000]], message: 'That is the count for one head. There are 4 heads.' },
      {
        answer: [[40000, 40000]],
        message: 'The MLP has two matrices: one from 100 to 400, and one back to 100.',
      },
    ],
    hints: ['With all heads together, each of the four attention matrices is 100 × 100.'],
    solution: [
      'Attention has 4 · 100 · 100 = 40,000 weights.',
      'The MLP has 100 · 400 + 400 · 100 = 80,000.',
    ],
    insight: 'The total is 12 times the square of $d_model$, and two thirds of it is in the MLP.',
  },
  {
    kind: 'numbers',
    id: 'triple-the-sequence',
    level: 1,
    title: 'Make the sequence three times as long',
    prompt:
      'A model receives 900 tokens in place of 300. By what factor does each of these grow: the number of attention scores, the work of the MLP, and the number of parameters?',
    equation: [{ name: 'factors' }],
    labels: { columns: ['scores', 'MLP', 'parameters'] },
    answer: [[9, 3, 1]],
    mistakes: [
      {
        answer: [[3, 3, 1]],
        message: 'There are three times as many queries, and each of them meets three times as many keys.',
      },
      {
        answer: [[9, 9, 1]],
        message: 'The MLP takes each token separately, so its work grows only in proportion to the length.',
      },
      {
        answer: [[9, 3, 3]],
        message: 'All positions share the same matrices, so a longer text needs no more parameters.',
      },
      { answer: [[9, 3, 0]], message: 'The number of parameters stays the same, which is a factor of 1.' },
    ],
    hints: ['There is one score for each pair of tokens.'],
    solution: [
      'The scores grow with the square of the length: 3 · 3 = 9.',
      'The MLP runs once for each token, so its work triples. The parameters do not change.',
    ],
    insight: 'This is why very long texts are expensive: the scores grow faster than everything else.',
  },
  {
    ...wholeHeadTask(
      {
        given: {
          q: [
            [1, 0, 0, 2],
            [0, 1, 1, 0],
          ],
          k: [
            [2, 0, 1, 0],
            [1, 2, -1, 1],
          ],
          v: [
            [1, 0, 2, 0],
            [0, 2, 1, 1],
          ],
        },
        outputProjection: {
          map: [
            [1, 0],
            [0, 1],
            [1, 1],
            [0, -1],
          ],
        },
        heads: 2,
        width: 2,
        scaled: true,
        mask: 'none',
      },
      ['dogs', 'bark'],
    ),
    id: 'two-heads-by-hand',
    level: 3,
    title: 'Compute two heads by hand',
    prompt:
      'Compute multi-head attention with two heads, from $Q$, $K$ and $V$ to the result of $W_O$. Check each step to open the next.',
    insight: 'Each head had its own attention weights. The heads met only in the output projection.',
  },
];
