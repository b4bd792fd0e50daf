import { FIRST_SENTENCE, MAPS } from '@/lib/attention/planeModel';
import type { Exercise } from '@/lib/exercises/exercise';
import recording from '@/lib/model/recorded/files/rotation.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { ROTATED_HEAD } from '@/lib/model/recorded/subjects';
import { square } from './parts';

const { word, probabilities } = answerIn(recording, 'rotationSweep', ROTATED_HEAD);

const cow = FIRST_SENTENCE;
const cat = { ...FIRST_SENTENCE, animal: 'cat' } as const;

export const MAPS_TO_WORDS: Exercise[] = [
  {
    kind: 'numbers',
    id: 'score-three-words',
    level: 1,
    title: 'Compute three logits',
    prompt: 'The columns of $U$ belong to “meow”, “woof” and “moo”. Compute the three logits.',
    convention: 'row',
    equation: [
      { name: 'h', matrix: [[1, 2]] },
      {
        name: 'U',
        matrix: [
          [-2, 1, 3],
          [2, 3, 1],
        ],
      },
      'give',
      { name: 'logits' },
    ],
    labels: { columns: ['meow', 'woof', 'moo'] },
    answer: [[2, 7, 5]],
    mistakes: [
      {
        answer: [[0, 4, 4]],
        message: 'Those are the sums of the columns. Multiply each column’s entries by those of $h$ first.',
      },
      {
        answer: [[-2, 5, 7]],
        message: 'You have the two entries of $h$ in the wrong order. Its first goes with the top row.',
      },
    ],
    slip: 'A logit is the dot product of $h$ with one column.',
    hints: [
      'Each logit is the dot product of $h$ with that word’s column. For “meow”, that is 1·(−2) + 2·2.',
    ],
    solution: ['“meow” gets −2 + 4 = 2, “woof” gets 1 + 6 = 7, and “moo” gets 3 + 2 = 5.'],
    insight: '“woof” leads by 2, so softmax makes it about seven times as likely as “moo”.',
  },
  {
    kind: 'numbers',
    id: 'swap-two-sounds',
    level: 3,
    title: 'Swap two sounds',
    prompt:
      'Find one $W_V$ that makes the cow say “meow” and the cat say “moo”. Dragging rotates every value by the same angle, so you will need to type.',
    convention: 'col',
    equation: [{ name: 'W_V' }],
    figure: { type: 'model', role: 'v', sentences: [cow, cat] },
    start: MAPS.wv,
    answer: square(-0.5, 1.5, 1.5, 0),
    properties: [
      { is: 'ending', role: 'v', sentence: cow, with: 'meow' },
      { is: 'ending', role: 'v', sentence: cat, with: 'moo' },
    ],
    mistakes: [
      {
        answer: square(-0.5, -1.5, 1.5, -0.5),
        when: [{ is: 'turning-all' }],
        message:
          'Your matrix rotates every value by the same angle, and no rotation works. One that takes the cow to “meow” moves the cat past it. A reflection can exchange the two.',
      },
    ],
    hints: [
      'The cow is at (3, −1) and the cat at (1, 3). So the first column mostly moves the cow, and the second mostly the cat.',
      'Point the first column up and to the left, at “meow”. Point the second to the right, at “moo”.',
    ],
    solution: [
      '$[-0.5,1.5;1.5,0]$ gives the cow the value (−3, 4.5), towards “meow”, and the cat (4, 1.5), towards “moo”.',
    ],
    insight:
      'Each sentence still attends to its own animal. You changed only the map from the attended word to the predicted word.',
  },
  {
    kind: 'numbers',
    id: 'beat-the-training',
    level: 2,
    series: 'real',
    title: 'Improve a trained head on one sentence',
    prompt:
      'This is GPT-2’s head 9.9. Rotate its queries so that “Mary” gets a higher probability than in the unchanged model.',
    equation: [{ name: 'turn' }, 'degrees'],
    figure: { type: 'turn' },
    inDegrees: true,
    start: [[0]],
    answer: [[45]],
    properties: [{ is: 'helping', word, probabilities }],
    mistakes: [
      {
        answer: [[180]],
        message:
          'Now the query points away from the names, and “Mary” is not even first. Try a much smaller rotation.',
      },
      {
        answer: [[345]],
        message:
          'In that direction the query moves towards the key of “When”, whose value holds no name. Try the other direction.',
      },
    ],
    hints: [
      'Much of the attention goes to “When”, which votes for nobody. Rotate the query until that attention goes to the names.',
    ],
    solution: ['Any rotation from 1° to 68° works. For example, 45° is close to the best.'],
    insight:
      'You gained one or two percentage points on one sentence. Training had to find one $W_Q$ for every sentence there is.',
  },
  {
    kind: 'choice',
    id: 'what-silence-shows',
    level: 1,
    title: 'What does an ablation show?',
    prompt:
      'A head gives a word 90% of its attention. You ablate the head, and the model’s prediction hardly changes.',
    layout: 'list',
    questions: [
      {
        field: 'shows',
        text: 'What has that shown?',
        options: [
          {
            id: 'favours',
            label: 'The head votes for that word.',
            fault:
              'Attention weights say only which values are used. Head 10.7 attends to “Mary”, and votes against that word.',
          },
          {
            id: 'idle',
            label: 'The head added nothing that affects the prediction.',
            fault: 'It may have added a lot. When 9.6 and 9.9 are ablated, later heads take over their job.',
          },
          { id: 'spared', label: 'On this sentence, the model does not need the head.' },
          {
            id: 'useless',
            label: 'The head could be removed from the model.',
            fault: 'You tried one sentence. On another, it may be the head that matters.',
          },
        ],
      },
    ],
    hints: ['Think of what happened to head 10.0 when two heads below it were ablated.'],
    solution: [
      'It shows only that this prediction does not need the head. The head may do nothing here, or other heads may take over its job.',
    ],
    insight:
      'To tell these two cases apart, look at the head’s votes, and at what later heads do after the ablation.',
  },
];
