import type { Exercise } from '@/lib/exercises/exercise';
import { fusedTask } from '@/lib/exercises/tasks/tensors';

export const INSIDE_GPT2: Exercise[] = [
  {
    ...fusedTask({ B: 2, T: 6, d_model: 768, h: 12, d_k: 64 }),
    id: 'shapes-through-c-attn',
    level: 1,
    title: 'Give the shapes through c_attn',
    prompt:
      'Two sentences of six tokens enter `c_attn`, whose matrix is $W$. Give each shape on the way, ending with the queries of just one of the 12 heads. The bias changes no shape.',
    insight: 'Everything happened on the last axis: 768 to 2304, back to 768, and down to 64.',
  },
  {
    kind: 'numbers',
    id: 'find-the-keys-of-head-three',
    level: 3,
    title: 'Find the keys of head 3',
    prompt:
      'Which of the 2304 columns of `c_attn` make the keys of head 3? Give the first and the last. Heads and columns both count from 0.',
    equation: [{ name: 'columns' }],
    labels: { columns: ['first', 'last'] },
    figure: { type: 'strip', width: 768, heads: 12 },
    answer: [[960, 1023]],
    mistakes: [
      {
        answer: [[192, 255]],
        message: 'Those are the queries of head 3. The keys begin after all 768 query columns.',
      },
      { answer: [[1728, 1791]], message: 'Those are the values of head 3. The keys are the middle third.' },
      {
        answer: [[896, 959]],
        message: 'That is head 2. Counting from 0, three whole heads come before head 3.',
      },
      {
        answer: [[960, 1024]],
        message:
          '`960:1024` is right as a Python slice, which leaves out its end. Column 1024 already belongs to head 4.',
      },
      {
        answer: [[640, 703]],
        message:
          'That would be right if each head kept its query, key and value together. GPT-2 puts all the queries first, then all the keys.',
      },
    ],
    slip: 'A head is 64 columns wide, both ends included.',
    hints: [
      'The layout is all of $Q$, all of $K$, all of $V$, with 768 columns each. Where does $K$ begin?',
      'Within $K$, skip heads 0, 1 and 2, at 64 columns each.',
    ],
    solution: [
      'The keys begin at column 768. Three heads of 64 come first: 768 + 192 = 960.',
      'The head takes 64 columns, so its last is 960 + 63 = 1023.',
    ],
    insight: 'Each of those 64 columns has all 768 rows. Heads split the output, never the input.',
  },
  {
    kind: 'choice',
    id: 'which-d',
    level: 1,
    title: 'Which dimension is under the square root?',
    prompt: 'GPT-2 divides every score by √$d$ before the softmax.',
    layout: 'list',
    questions: [
      {
        field: 'd',
        text: 'What is $d$?',
        options: [
          {
            id: 'fused',
            label: '2304, the dimension of the output of `c_attn`',
            fault: 'That is queries, keys and values together, for all heads. No dot product is that long.',
          },
          {
            id: 'model',
            label: '768, the dimension of a token',
            fault:
              'That would be right for a single head of dimension 768. With 12 heads it makes every score about 3.5 times too small.',
          },
          { id: 'head', label: '64, the dimension of one head' },
          {
            id: 'heads',
            label: '12, the number of heads',
            fault: 'Each head makes its scores alone, so their number plays no part.',
          },
        ],
      },
    ],
    hints: [
      'The scaling depends on the number of terms in one dot product. How many entries does the query of one head have?',
    ],
    solution: [
      'A score is a sum of 64 products, one for each coordinate of a head’s query and key. So $d$ = 64, and the divisor is 8.',
    ],
    insight: 'A score sums 64 products, so it is divided by 8.',
  },
  {
    kind: 'cells',
    id: 'when-context-arrives',
    level: 2,
    title: 'Which queries depend on earlier words?',
    prompt:
      'GPT-2 reads “The cat sat down”, and then “The dog sat down”. Each word is one token. Mark every query that differs between the two.',
    rows: { title: 'Layer', labels: ['0', '1'] },
    columns: { title: 'Query of', labels: ['The', 'cat/dog', 'sat', 'down'], role: 'q' },
    mark: 'differs',
    answer: ['.#..', '.###'],
    mistakes: [
      {
        answer: ['.###', '.###'],
        message:
          'At layer 0 no attention has run yet. A query there depends only on its own token and position.',
      },
      {
        answer: ['.#..', '####'],
        message:
          '“The” comes before the change, and the causal mask prevents it from attending to a later word.',
      },
      {
        answer: ['.#..', '.#..'],
        message:
          '`c_attn` does take one row at a time. But by layer 1, the attention of layer 0 has added information from earlier words to each row.',
      },
      {
        answer: ['.#..', '.##.'],
        message:
          'Attention is not passed along from neighbour to neighbour. In one layer, “down” attends to every earlier word directly.',
      },
    ],
    hints: [
      'What goes into `c_attn` at layer 0? Has any attention happened before that?',
      'Layer 1 receives what layer 0 made, and in layer 0 each token attended to the ones before it.',
    ],
    solution: [
      'Layer 0 sees only a token’s embedding and its position, so only the changed word’s query differs.',
      'Layer 1 receives rows to which layer 0 has added information from the earlier words. So the changed word and all that follow it differ, and “The” does not.',
    ],
    insight:
      'The map never looks at other tokens. Context reaches a query only through the input that earlier layers have prepared.',
  },
];
