// The two drawings of “Read a diagram”. They are 340 units wide, so that a unit is about a pixel on a phone.
import type { BoxEquation, DiagramBox, Drawing, Wire } from '@/lib/exercises/kinds/diagram';

const WIDTH = 340;
const [LANE, LEFT, MIDDLE, RIGHT] = [6, 66, 178, 290];
const BOX = 82;

function box(
  id: string,
  label: string,
  x: number,
  y: number,
  note: string,
  equation?: BoxEquation,
): DiagramBox {
  return { id, label, at: [x, y], width: BOX, note, ...(equation && { equation }) };
}

/** A wire through corners given as x, y, x, y… */
function wire(...coordinates: number[]): Wire {
  return {
    points: coordinates.flatMap((x, index) => (index % 2 ? [] : [[x, coordinates[index + 1]] as const])),
  };
}

function named(name: string, x: number, y: number, line: Wire): Wire {
  return { ...line, label: { name, at: [x, y] } };
}

function projection(result: 'Q' | 'K' | 'V', input: string, length: string, wrongInput: string): BoxEquation {
  const width = result === 'V' ? 'd_v' : 'd_k';
  const otherLength = {
    shape: `${length === 'S' ? 'T' : 'S'}, ${width}`,
    message: `There is one row for each row of $${input}$, and that has $${length}$.`,
  };
  const unchanged = {
    shape: `${length}, d_model`,
    message: 'That is the dimension of the input. One head has a smaller dimension.',
  };
  return {
    result,
    input,
    matrix: `W_${result}`,
    matrixShape: `d_model, ${width}`,
    resultShape: `${length}, ${width}`,
    resultMistakes: length === 'S' ? [unchanged, otherLength] : [unchanged],
    wrongInput,
  };
}

function attentionBoxes(q: BoxEquation, k: BoxEquation, v: BoxEquation): DiagramBox[] {
  return [
    box('queries', 'Linear 1', LEFT, 92, 'It multiplies each token by the learned matrix $W_Q$.', q),
    box('keys', 'Linear 2', MIDDLE, 92, 'It multiplies each token by the learned matrix $W_K$.', k),
    box('values', 'Linear 3', RIGHT, 92, 'It multiplies each token by the learned matrix $W_V$.', v),
    {
      ...box(
        'scores',
        'MatMul 1',
        (LEFT + MIDDLE) / 2,
        166,
        'It is a matrix product, $Q K^T$, but both factors come from the input. Nothing is stored in this box.',
      ),
      width: BOX + MIDDLE - LEFT,
    },
    box(
      'scale',
      'Scale',
      LEFT,
      232,
      'Dividing by √$d_k$ is linear, but the number is fixed by the head’s size. It learns nothing.',
    ),
    box(
      'softmax',
      'Softmax',
      MIDDLE,
      232,
      'It is not linear at all: doubling the scores does not double the weights. It has no parameters either.',
    ),
    box(
      'mix',
      'MatMul 2',
      RIGHT,
      232,
      'It multiplies $V$ by the attention weights $A$, which are computed for each input and never stored.',
    ),
    box(
      'join',
      'Concat',
      RIGHT,
      300,
      'Laying the heads’ results side by side is linear, but it only copies numbers. It learns nothing.',
    ),
    box(
      'output',
      'Linear 4',
      MIDDLE,
      300,
      'It multiplies the concatenated heads by the learned matrix $W_O$.',
      {
        result: 'O',
        input: 'Z',
        inputAlso: ['Concat(heads)'],
        matrix: 'W_O',
        matrixShape: 'd_model, d_model',
        resultShape: 'T, d_model',
        resultMistakes: [
          {
            shape: 'T, d_v',
            message:
              'That is the dimension of one head. The result is added to the token’s vector, so it must have the same dimension as that vector.',
          },
        ],
        wrongInput: 'Follow the arrow into the box: it carries the concatenated heads.',
      },
    ),
  ];
}

const ATTENTION_WIRES: Wire[] = [
  named('Q', LEFT + 13, 128, wire(LEFT, 114, LEFT, 144)),
  named('K', MIDDLE + 13, 128, wire(MIDDLE, 114, MIDDLE, 144)),
  named('V', RIGHT + 13, 128, wire(RIGHT, 114, RIGHT, 210)),
  wire(LEFT, 188, LEFT, 210),
  wire(107, 232, 137, 232),
  named('A', 233, 219, wire(219, 232, 249, 232)),
  wire(RIGHT, 254, RIGHT, 278),
  named('Z', 235, 287, wire(249, 300, 219, 300)),
];

const ATTENTION_IN_WORDS =
  'They give Q, K and V. Q and K go into MatMul 1, then Scale, then Softmax, which gives A. A and V go into MatMul 2, then Concat, which gives Z. Z goes into Linear 4, which gives O.';
const ATTENTION_REGION = { from: [16, 58], to: [WIDTH, 348] } as const;
const ATTENTION_CAPTION = { text: 'attention, $h$ heads', at: [268, 335] } as const;

const NORMED = 'LayerNorm(X + O)';
const SIDE_BY_SIDE =
  'The three maps run in parallel. Each receives the block’s input, and none receives another’s result.';

export const BLOCK: Drawing = {
  description: `X goes into Linear 1, 2 and 3. ${ATTENTION_IN_WORDS} O and X go into Add, then Layer norm, which gives N. N goes into Linear 5, which gives H; H into ReLU, which gives R; R into Linear 6, which gives F. F and N go into Add, then Layer norm.`,
  width: WIDTH,
  height: 610,
  boxes: [
    ...attentionBoxes(
      projection('Q', 'X', 'T', SIDE_BY_SIDE),
      projection('K', 'X', 'T', SIDE_BY_SIDE),
      projection('V', 'X', 'T', SIDE_BY_SIDE),
    ),
    box(
      'first-add',
      'Add',
      LEFT,
      384,
      'This is the residual connection. Addition is linear, but it has nothing to learn.',
    ),
    box(
      'first-norm',
      'Layer norm',
      MIDDLE,
      384,
      'It rescales each token by that token’s own standard deviation, which is not linear. It learns a scale and a shift for each coordinate, but no matrix that combines them.',
    ),
    box('widen', 'Linear 5', LEFT, 478, 'It multiplies each token by the learned matrix $W_1$.', {
      result: 'H',
      input: 'N',
      inputAlso: [NORMED],
      matrix: 'W_1',
      matrixShape: 'd_model, d_ff',
      resultShape: 'T, d_ff',
      wrongInput: 'The MLP receives the output of layer norm. Follow the arrow into the box.',
    }),
    box(
      'relu',
      'ReLU',
      MIDDLE,
      478,
      'It sets negative numbers to zero, which is not linear and has no parameters. It keeps the maps on either side from collapsing into one.',
    ),
    box('narrow', 'Linear 6', RIGHT, 478, 'It multiplies each token by the learned matrix $W_2$.', {
      result: 'F',
      input: 'R',
      inputAlso: ['ReLU(H)', 'ReLU(N W_1)', `ReLU(${NORMED} W_1)`],
      matrix: 'W_2',
      matrixShape: 'd_ff, d_model',
      resultShape: 'T, d_model',
      wrongInput:
        'The second map receives the output of the ReLU. Follow the arrow into the box, and use this diagram’s letters.',
    }),
    box(
      'second-add',
      'Add',
      LEFT,
      584,
      'Adding the MLP’s result to its own input is linear, and learns nothing.',
    ),
    box(
      'second-norm',
      'Layer norm',
      MIDDLE,
      584,
      'Like the first, it is not linear, and what it learns is a scale and a shift for each coordinate, not a matrix.',
    ),
  ],
  wires: [
    wire(MIDDLE, 24, MIDDLE, 70),
    wire(MIDDLE, 42, LEFT, 42, LEFT, 70),
    wire(MIDDLE, 42, RIGHT, 42, RIGHT, 70),
    wire(MIDDLE, 42, LANE, 42, LANE, 384, 25, 384),
    ...ATTENTION_WIRES,
    named('O', 104, 287, wire(137, 300, LEFT, 300, LEFT, 362)),
    wire(107, 384, 137, 384),
    named('N', MIDDLE + 13, 420, wire(MIDDLE, 406, MIDDLE, 428, LEFT, 428, LEFT, 456)),
    wire(MIDDLE - 20, 428, LANE, 428, LANE, 584, 25, 584),
    named('H', 121, 465, wire(107, 478, 137, 478)),
    named('R', 233, 465, wire(219, 478, 249, 478)),
    named('F', RIGHT + 13, 514, wire(RIGHT, 500, RIGHT, 540, LEFT, 540, LEFT, 562)),
    wire(107, 584, 137, 584),
    wire(219, 584, 249, 584),
  ],
  regions: [ATTENTION_REGION, { from: [16, 444], to: [WIDTH, 527] }],
  captions: [
    { text: '$X$, one row per token', at: [MIDDLE, 10] },
    ATTENTION_CAPTION,
    { text: 'feed-forward', at: [MIDDLE, 514] },
    { text: 'next block', at: [RIGHT, 584] },
  ],
};

const FROM_MEMORY =
  'Keys and values belong to the tokens that are attended to, so they come from the encoder’s memory.';

export const CROSS_ATTENTION: Drawing = {
  description: `X, from the decoder, goes into Linear 1. M, the encoder’s memory, goes into Linear 2 and 3. ${ATTENTION_IN_WORDS}`,
  width: WIDTH,
  height: 388,
  boxes: attentionBoxes(
    projection(
      'Q',
      'X',
      'T',
      'The query belongs to the token that attends, and that token is in the decoder.',
    ),
    projection('K', 'M', 'S', FROM_MEMORY),
    projection('V', 'M', 'S', FROM_MEMORY),
  ),
  wires: [
    wire(LEFT, 24, LEFT, 70),
    wire(234, 24, 234, 42, MIDDLE, 42, MIDDLE, 70),
    wire(234, 24, 234, 42, RIGHT, 42, RIGHT, 70),
    ...ATTENTION_WIRES,
    named('O', 104, 287, wire(137, 300, LEFT, 300, LEFT, 364)),
  ],
  regions: [ATTENTION_REGION],
  captions: [
    { text: '$X$, the decoder', at: [LEFT, 10] },
    { text: '$M$, the encoder’s memory', at: [234, 10] },
    ATTENTION_CAPTION,
    { text: 'to the decoder', at: [LEFT, 377] },
  ],
};
