// The lab's examples. All that it shows of them is recorded: after a change here, run `npm run record`.
import { ROLES } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { type Edit, rotateBy } from '../edits';
import type { HeadIndex } from '../heads';
import type { Contest } from '../questions/votes';
import { EXPERIMENT_TEXTS, RECORDED_MODEL } from './subjects';

export interface Experiment extends HeadIndex, Contest {
  name: string;
  text: string;
  /** The token to follow. By default, the last. */
  query?: number;
  /** The token that it reads. */
  key: number;
  /** What to notice, and what to do. */
  note: string;
  /** Edits that move the next word a long way, as those of few single heads do. */
  trials: readonly { name: string; edits: readonly Edit[] }[];
  /** Links between heads that can be cut, one at a time. */
  cuts?: readonly Edit[];
}

/** How many tokens a continuation has. */
export const CONTINUED = 6;

/** The queries of an example's head are recorded at every multiple of this many degrees. */
export const ROTATION_STEP = 15;
/** In degrees, and without 0. */
export const ROTATIONS = range(360 / ROTATION_STEP - 1).map((step) => (step + 1) * ROTATION_STEP);

const reverse = (layer: number, head: number, times = 1): Edit => ({
  layer,
  head,
  kind: 'scale',
  role: 'v',
  factor: -times,
});

export const EXPERIMENTS: readonly Experiment[] = [
  {
    name: 'Who gets the drink?',
    text: EXPERIMENT_TEXTS.drink,
    layer: 9,
    head: 9,
    key: 1,
    // “ Mary” and “ John”.
    word: 5335,
    against: 1757,
    note: 'At first, “to” attends to “Mary”. Drag its query away from her key, and GPT-2 predicts another word.',
    trials: [
      { name: 'Rotate the query by 180°', edits: [{ layer: 9, head: 9, ...rotateBy(180) }] },
      { name: 'Make it say John', edits: [reverse(7, 3), reverse(7, 9), reverse(8, 6), reverse(8, 10)] },
    ],
  },
  {
    name: 'What is “it”?',
    text: EXPERIMENT_TEXTS.cat,
    layer: 4,
    head: 3,
    query: 4,
    key: 1,
    note: 'At first, “it” attends to “cat”. Drag its query, and see what it attends to instead.',
    trials: [],
  },
  {
    name: 'A list said twice',
    text: EXPERIMENT_TEXTS.list,
    layer: 4,
    head: 11,
    key: 9,
    note: 'In head 4.11 each token attends to the one before it. Later heads need that to find what followed “cloud”.',
    trials: [{ name: 'Multiply 4.11’s values by −1', edits: [reverse(4, 11)] }],
    cuts: [1, 5].flatMap((head) =>
      ROLES.map((role): Edit => ({ layer: 5, head, kind: 'cut', role, from: { layer: 4, head: 11 } })),
    ),
  },
  {
    name: 'Days of the week',
    text: EXPERIMENT_TEXTS.days,
    layer: 9,
    head: 1,
    key: 4,
    note: 'Head 9.1 attends to “Wednesday”. Open “What it does” to see which word it votes for.',
    trials: [
      { name: 'Multiply 9.1’s values by −2', edits: [reverse(9, 1, 2)] },
      {
        name: 'Make every query map the identity',
        edits: [{ layer: '*', head: '*', kind: 'identity', role: 'q' }],
      },
    ],
  },
];

export function experimentOn(texts: readonly string[], model = RECORDED_MODEL): Experiment | undefined {
  if (model !== RECORDED_MODEL) return undefined;
  return EXPERIMENTS.find(({ text }) => texts.length === 1 && text === texts[0]);
}
