import type { Exercise } from '@/lib/exercises/exercise';
import { BLOCK, CROSS_ATTENTION } from './diagrams';
import { matchOptions } from './parts';

const WORDS = ['the', 'cat', 'sat', 'down'];
const SOURCES = { decoder: 'Decoder', encoder: 'Encoder' };
const HEAD_SIZES = { d_model: 64, h: 4, d_k: 16, d_v: 16 };

export const WHO_READS_WHOM: Exercise[] = [
  {
    kind: 'cells',
    id: 'draw-the-mask',
    level: 1,
    series: 'check',
    title: 'Draw the causal mask',
    prompt: 'A decoder learns to predict the next word. Mark every score that its mask sets to −∞.',
    rows: { title: 'Query', labels: WORDS, role: 'q' },
    columns: { title: 'Key', labels: WORDS, role: 'k' },
    mark: '−∞',
    answer: ['.###', '..##', '...#', '....'],
    mistakes: [
      {
        answer: ['....', '#...', '##..', '###.'],
        message:
          'You took the queries for the keys. This hides the past and shows the future: “the” could attend to every word after it.',
      },
      {
        answer: ['####', '.###', '..##', '...#'],
        message:
          'The diagonal stays: a token may attend to itself. Otherwise the first token could attend to nothing.',
      },
      {
        answer: ['#...', '##..', '###.', '####'],
        message: 'Those are the scores that are kept. Mark the ones that are hidden.',
      },
      {
        answer: ['.#..', '..#.', '...#', '....'],
        message:
          'That hides only the very next word. The words after it must be hidden too, because they do not exist yet when the model writes.',
      },
    ],
    hints: ['Take one row at a time. When the model has written up to “cat”, which words exist?'],
    solution: [
      'A query may attend to its own position and the earlier ones. So everything above the diagonal is set to −∞, and softmax gives it a weight of exactly 0.',
    ],
    insight:
      'Softmax turns each −∞ into a weight of 0, so no token can attend to the word that it has to predict.',
  },
  {
    kind: 'choice',
    id: 'wire-self-attention',
    level: 1,
    series: 'check',
    title: 'Choose the inputs of self-attention',
    prompt:
      'This is the self-attention layer of a decoder, in a model that also has an encoder. Choose the hidden states that each map receives.',
    layout: 'wires',
    questions: [
      {
        field: 'q',
        text: '$W_Q$',
        options: matchOptions(SOURCES, {
          encoder: 'Queries always come from the sequence that is being updated, here the decoder’s.',
        }),
      },
      {
        field: 'k',
        text: '$W_K$',
        options: matchOptions(SOURCES, {
          encoder:
            'Keys from the encoder would make this cross-attention. In self-attention a sequence searches itself.',
        }),
      },
      {
        field: 'v',
        text: '$W_V$',
        options: matchOptions(SOURCES, {
          encoder:
            'Values come from the same tokens as keys, and in self-attention those tokens are the decoder’s own.',
        }),
      },
    ],
    hints: ['The name “self-attention” says which sequence is attended to.'],
    solution: [
      'All three receive the decoder’s own hidden states: $Q = X W_Q$, $K = X W_K$ and $V = X W_V$.',
    ],
    insight: 'One source, three maps. Only the matrices make $Q$, $K$ and $V$ differ.',
  },
  {
    kind: 'choice',
    id: 'wire-cross-attention',
    level: 1,
    series: 'check',
    title: 'Choose the inputs of cross-attention',
    prompt:
      'Now the same decoder attends to the sentence that it is translating. Choose the hidden states that each map receives.',
    layout: 'wires',
    questions: [
      {
        field: 'q',
        text: '$W_Q$',
        options: matchOptions(SOURCES, {
          encoder:
            'The queries do not come from the sequence that is attended to. There is one output for each query, and it is the decoder that needs them.',
        }),
      },
      {
        field: 'k',
        text: '$W_K$',
        options: matchOptions(SOURCES, {
          decoder: 'Keys describe what is being searched, and that is the encoder’s memory.',
        }),
      },
      {
        field: 'v',
        text: '$W_V$',
        options: matchOptions(SOURCES, {
          decoder: 'With the decoder’s own values, nothing of the source sentence would reach the output.',
        }),
      },
    ],
    hints: [
      'Which sequence needs information, and which sequence has it?',
      'Every key needs a value to go with it, so those two share a source.',
    ],
    solution: ['$Q$ comes from the decoder. $K$ and $V$ both come from the encoder’s memory.'],
    insight:
      'The queries and the keys come from different sequences, so the scores are $T × S$ and need not be square.',
  },
  {
    kind: 'diagram',
    id: 'read-the-block',
    level: 3,
    series: 'diagram',
    title: 'Read a transformer block',
    prompt:
      'Papers draw a block as boxes, with short labels such as these. Pick the boxes that hold a learned matrix. Then write each as an equation, with its shapes. (MatMul is a matrix product. Concat places the outputs of the heads side by side. Layer norm rescales each token’s vector. The next chapter explains these parts.)',
    drawing: BLOCK,
    sizes: { T: 5, ...HEAD_SIZES, d_ff: 256 },
    legend:
      '$X$ has $T$ = 5 rows of $d_model$ = 64. There are $h$ = 4 heads with $d_k = d_v$ = 16, and the MLP has $d_ff$ = 256 hidden units. Write $Q$, $K$ and $V$ for one head, and leave out biases.',
    hints: [
      'Ask of each box: does training change a table of numbers inside it?',
      'Three learned maps lead into attention and one leads out. The MLP has two more.',
      'Each equation is the box’s input, times its matrix. The shape of the matrix is (inputs, outputs), and the result keeps its $T$ rows.',
    ],
    solution: [
      'Linear 1, 2 and 3: $Q = X W_Q$, $K = X W_K$ and $V = X W_V$. Each matrix is (64, 16) and each result (5, 16).',
      'Linear 4: $O = Z W_O$. Four heads of 16 are concatenated into 64, so the matrix is (64, 64) and the result (5, 64).',
      'Linear 5: $H = N W_1$, with (64, 256) giving (5, 256). Linear 6: $F = R W_2$, with (256, 64) giving (5, 64).',
      'Scaling, concatenating and adding are linear but learn nothing. The two MatMul boxes multiply two matrices that both come from the input. Softmax, ReLU and layer norm are not linear.',
    ],
    insight:
      'Six boxes hold all of a block’s matrices, and each is the same step: a row times a learned map.',
  },
  {
    kind: 'diagram',
    id: 'read-cross-attention',
    level: 3,
    series: 'diagram',
    title: 'Read cross-attention',
    prompt:
      'This diagram has two inputs, of different lengths. Pick the boxes that hold a learned matrix. Then write each as an equation, and take care to give each result the correct length.',
    drawing: CROSS_ATTENTION,
    sizes: { T: 5, S: 7, ...HEAD_SIZES },
    legend:
      '$X$ has $T$ = 5 rows and $M$ has $S$ = 7, both of $d_model$ = 64. There are $h$ = 4 heads with $d_k = d_v$ = 16. Write $Q$, $K$ and $V$ for one head, and leave out biases.',
    hints: [
      'The learned boxes are those of self-attention. Only their inputs differ.',
      'A map never changes the number of rows. After the weighted sum, there is one row for each query.',
    ],
    solution: [
      'Linear 1: $Q = X W_Q$, with (64, 16) giving (5, 16).',
      'Linear 2 and 3: $K = M W_K$ and $V = M W_V$, each with (64, 16) giving (7, 16).',
      'Linear 4: $O = Z W_O$, with (64, 64) giving (5, 64). The weighted sum has combined the 7 rows of the memory.',
    ],
    insight: 'Neither length appears in any matrix, so the same four serve sentences of any two lengths.',
  },
];
