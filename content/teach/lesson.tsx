// The lesson, from which both the deck and the plan are made. A step's words are in the exercises' notation.
import type { ReactNode } from 'react';
import type { TourStep } from '@/components/article/Tour';
import { order } from '@/components/figures/composition/definitions';
import { oneWord } from '@/components/figures/inside-gpt2/definitions';
import { columnsOrRows } from '@/components/figures/many-tokens/definitions';
import { turnARealHead } from '@/components/figures/maps-to-words/definitions';
import { ellipse, lostDirection } from '@/components/figures/matrix-as-rule/definitions';
import { modelInThePlane, threeMaps } from '@/components/figures/opening/definitions';
import { LAST_STEP } from '@/components/figures/opening/limits';
import { wholeHead, whyThree } from '@/components/figures/queries-keys-values/definitions';
import { SiteLink } from '@/components/ui/SiteLink';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { matrixMarkup } from '@/lib/exercises/markup';
import type { FigureModel } from '@/lib/figures/figure';
import { apply, multiply } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import { formatVector } from '@/lib/numbers/format';

export interface LessonStep extends Pick<TourStep, 'id' | 'title' | 'action' | 'isWide'> {
  ask: NonNullable<TourStep['ask']>;
  /** A figure or an exercise. */
  shows: { id: string; start?: object };
  /** For the lecturer: it is in the plan, and not on the screen. */
  note?: ReactNode;
}

export interface LessonPart {
  /** Its heading in the plan, and so its anchor there, which never changes. */
  title: string;
  minutes: number;
  steps: readonly LessonStep[];
}

function figure<State>({ id }: FigureModel<State>, start?: Partial<NoInfer<State>>): LessonStep['shows'] {
  return { id, start };
}

const { x, wq, wk, wv } = WORKED_EXAMPLE;

export const LESSON: readonly LessonPart[] = [
  {
    title: 'One vector, three maps',
    minutes: 10,
    steps: [
      {
        id: 'three-maps',
        title: 'The worked example',
        shows: figure(threeMaps, { t: 0 }),
        isWide: true,
        action: 'Work on paper, then press Play. Drag $x$, then a column of $W_K$.',
        ask: {
          question: 'What is $q = W_Q x$? And which results move when $W_K$ changes?',
          answer: `For $x = ${formatVector(x)}$, $q = ${formatVector(apply(wq, x))}$. Only the key moves: no map receives the result of another.`,
        },
      },
      {
        id: 'a-whole-model',
        title: 'A whole language model in the plane',
        shows: figure(modelInThePlane),
        isWide: true,
        action: 'Change the cow to a duck, then follow the figure’s four steps.',
        ask: {
          question: '“Says” is the same point in every sentence. So how is the sound predicted?',
          answer:
            'Its query matches the animal’s key. The animal’s value is added to “says”, which moves into that sound’s region.',
        },
      },
    ],
  },
  {
    title: 'A matrix is a rule',
    minutes: 6,
    steps: [
      {
        id: 'ellipse',
        title: 'The circle and its ellipse',
        shows: figure(ellipse),
        action: 'Move $x$ around the circle.',
        ask: {
          question: 'Every input here has the same length. Why do their keys have different lengths?',
          answer:
            'A matrix stretches some directions more than others. So a map can amplify one feature of a token, and almost ignore another.',
        },
      },
      {
        id: 'lost-direction',
        title: 'A map from three numbers to two',
        shows: figure(lostDirection),
        action: 'Slide $y$ along the line, then look along it.',
        ask: {
          question: 'Can two different tokens have the same query?',
          answer: `Yes, if they differ along a direction that the map loses. A head of GPT-2 goes from ${GPT2.width} numbers to ${GPT2.headWidth}, so it loses most directions.`,
        },
      },
    ],
  },
  {
    title: 'Composition',
    minutes: 8,
    steps: [
      {
        id: 'compose',
        title: 'One map after another',
        shows: { id: 'compose-two-maps' },
        action: 'Work in pairs, then check your matrix.',
        ask: {
          question: 'Which one matrix does the work of $W_V$ and then $W_Q$?',
          answer: `$W_Q W_V = ${matrixMarkup(multiply(wq, wv))}$. The matrix next to the vector acts first.`,
        },
        note: 'Give them three minutes. Type in the commonest wrong answer, and let the page diagnose it.',
      },
      {
        id: 'order',
        title: 'Both orders, side by side',
        shows: figure(order, { a: 'wv', b: 'wq' }),
        action: 'Press Play, then try the other pairs.',
        ask: {
          question:
            'For $W_Q$ and $W_V$, the order matters. Does it matter for every pair of our three maps?',
          answer: `No: $W_K$ and $W_V$ give $${matrixMarkup(multiply(wk, wv))}$ in both orders. That is special to these numbers. For most pairs of matrices, the order matters.`,
        },
      },
    ],
  },
  {
    title: 'Queries ask, keys answer, values carry',
    minutes: 9,
    steps: [
      {
        id: 'identity',
        title: 'Replace each map with the identity',
        shows: figure(modelInThePlane, { step: LAST_STEP, guide: false }),
        isWide: true,
        action: 'Press “Use the identity” for one map at a time, and then restore that map.',
        ask: {
          question: 'Which of the three replacements leaves the attention weights unchanged?',
          answer: 'Replacing $W_V$. “Says” still attends to the animal, but it receives the wrong value.',
        },
        note: (
          <>
            Collect predictions before each replacement. Students can repeat this at home, on another head, as{' '}
            <SiteLink href="/learn/queries-keys-values/#replace-with-the-identity">an exercise</SiteLink>.
          </>
        ),
      },
      {
        id: 'rows',
        title: 'The same map, written both ways',
        shows: figure(columnsOrRows),
        action: 'Choose “Rows”, then forget to transpose.',
        ask: {
          question:
            'Code keeps each token as a row. What must happen to $W_Q$ for the query to stay the same?',
          answer:
            'It is transposed, and stands on the right of $x$. The notation changes, and the map does not.',
        },
        note: 'Say aloud that tokens are rows from here on.',
      },
      {
        id: 'one-head',
        title: 'One head, from end to end',
        shows: figure(wholeHead),
        isWide: true,
        action: 'Drag the query, then a key, then a value.',
        ask: {
          question: '“It” attends to “cat”. What could you move so that it attends to “slept”?',
          answer:
            'Its query, or the key of “slept”. Moving a value cannot help, because values have no effect on the scores.',
        },
      },
    ],
  },
  {
    title: 'The real thing',
    minutes: 10,
    steps: [
      {
        id: 'gpt2',
        title: 'The first figure, in GPT-2',
        shows: figure(threeMaps, { gpt2: true }),
        isWide: true,
        action: 'Choose one number of $Q$. Flip the switch to compare.',
        ask: {
          question: 'Where does one number of $Q$ come from?',
          answer: `From one token’s row and one column of $W_Q$: ${GPT2.width} products, added up with a bias.`,
        },
      },
      {
        id: 'two-sentences',
        title: 'One word in two sentences',
        shows: figure(oneWord),
        action: 'Slide through the layers.',
        ask: {
          question:
            'Both sentences go through the same matrices. Why do the queries of “bank” agree in layer 0, and differ in later layers?',
          answer:
            'The first layer sees only a token and its position. After that the input differs, because attention has added information from the earlier words.',
        },
        note: (
          <>
            This belongs to the <a href="#activity-one-word-in-two-sentences">activity</a> below, so take its
            vote first. If time is short, do either this step or the next.
          </>
        ),
      },
      {
        id: 'turn-a-head',
        title: 'Rotate the queries of a real head',
        shows: figure(turnARealHead),
        action: 'Drag the query along the little rings.',
        ask: {
          question:
            'This head looks for a name. If its query points the opposite way, which word does GPT-2 predict?',
          answer: 'The head finds no name, so GPT-2 predicts its second choice, “them”.',
        },
      },
    ],
  },
  {
    title: 'Why three?',
    minutes: 7,
    steps: [
      {
        id: 'no-maps',
        title: 'Attention without the maps',
        shows: figure(whyThree),
        action: 'Go from no maps to two, and watch the underlined scores.',
        ask: {
          question:
            'Suppose that we remove the maps, and use $x$ itself as query, key and value. What goes wrong?',
          answer:
            'A token can attend only to tokens that are similar to it. The scores are symmetric. And a token’s value must be the same as its key.',
        },
        note: (
          <>
            Hold the <a href="#discussion-why-learn-three-matrices">discussion</a> below. As students leave,
            have each write one sentence on what a query is for. Set <a href="#set-homework">an assignment</a>{' '}
            or the <a href="#worksheet">worksheet</a> as homework, and hand out{' '}
            <SiteLink href="/learn/summary/">the one-page summary</SiteLink>.
          </>
        ),
      },
    ],
  },
];
