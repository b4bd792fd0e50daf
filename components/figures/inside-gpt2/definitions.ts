import { choiceField, flagField, integerField, numberField, rewordingsField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { GPT2 } from '@/lib/model/config';
import { DEFAULT_TEXTS } from '@/lib/model/recorded/examples';
import {
  BANK,
  INTERVENTIONS,
  NAMED_HEADS,
  PLANE_HEADS,
  SECOND_SENTENCES,
  TRIAL_TEXT,
  namesOf,
  valuesShown,
} from '@/lib/model/recorded/subjects';

const queryField = (initial: number): ReturnType<typeof integerField> =>
  integerField(initial, 0, GPT2.positions - 1);

/** The numbers are computed afresh, by this model, and are not the recorded ones. */
const liveFields = { live: flagField(false), precision: choiceField(['exact', 'light']) };
const typed = rewordingsField();

export const oneLayer = defineFigure('one-layer-three-results', 'One layer, three results', {
  t: numberField(1, 0, 1),
  bias: flagField(true),
  ...liveFields,
});

export const shapes = defineFigure('split-and-split-again', 'Split into Q, K and V, then into heads', {
  batch: integerField(2, 1, 4),
  tokens: integerField(6, 1, 12),
});

export const twelveHeads = defineFigure('one-head-or-twelve', 'One head, or twelve', {
  divisor: choiceField(['head', 'model', 'none']),
  ...liveFields,
});

export const wholeInput = defineFigure('every-head-reads-everything', 'Every head uses the whole input', {
  head: integerField(0, 0, GPT2.heads - 1),
  nudge: numberField(0, -2, 2),
  ...liveFields,
});

export const oneWord = defineFigure('one-word-two-sentences', 'One word in two sentences', {
  second: choiceField(namesOf(SECOND_SENTENCES)),
  layer: integerField(0, 0, GPT2.layers - 1),
  word: integerField(BANK, 0, GPT2.vocabulary - 1),
  ...liveFields,
  typed,
});

export const namedHeads = defineFigure('named-heads', 'Heads with a known job', {
  head: choiceField(Object.values(NAMED_HEADS).flat()),
  query: queryField(9),
  ...liveFields,
  typed,
});

export const headInPlane = defineFigure('head-in-the-plane', 'A head in the plane', {
  head: choiceField(PLANE_HEADS),
  query: queryField(5),
  ...liveFields,
  typed,
});

export const headRank = defineFigure('rank-of-a-head', 'A head has a rank of at most 64', {
  head: choiceField(PLANE_HEADS),
  place: integerField(GPT2.headWidth, 1, valuesShown(GPT2.headWidth)),
  ...liveFields,
});

export const changeAHead = defineFigure('change-a-real-head', 'Change a real head', {
  change: choiceField(namesOf(INTERVENTIONS)),
  query: queryField(5),
  ...liveFields,
  typed: rewordingsField({ [DEFAULT_TEXTS[0]]: TRIAL_TEXT }),
});

export const wholeBlock = defineFigure('one-whole-block', 'One whole block', {
  step: integerField(5, 1, 9),
});
