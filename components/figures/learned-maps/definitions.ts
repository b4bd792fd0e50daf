import {
  choiceField,
  flagField,
  integerField,
  matrixField,
  numberField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { CHOICES } from '@/lib/attention/planeModel';
import { LARGEST_SEED, changesField } from './fields';

const FIRST_MAP = [
  [2, -1],
  [-1, -1],
];

export const followTheGradient = defineFigure('follow-the-gradient', 'One map, one input and a target', {
  x: vectorField([2, 1]),
  w: matrixField(FIRST_MAP),
  target: vectorField([-3, -2]),
  rate: numberField(0.1, 0.01, 0.5),
  // The map from which the last step was taken.
  before: matrixField(FIRST_MAP),
});

const SENTENCE = {
  adjective: choiceField(CHOICES.adjective),
  animal: choiceField(CHOICES.animal),
  place: choiceField(CHOICES.place),
};

export const learnTheNextWord = defineFigure('learn-the-next-word', 'Learning from the next word alone', {
  ...SENTENCE,
  scrambled: choiceField(['q', 'k', 'v', 'all']),
  seed: integerField(3, 1, LARGEST_SEED),
  t: numberField(0, 0, 1),
  changes: changesField(),
});

/** For columns. It makes “says” attend mostly to the place, so the prediction is wrong. */
const WRONG_QUERY_MAP = [
  [-0.5, -0.5],
  [0.5, -0.5],
];

export const oneErrorBackwards = defineFigure('one-error-backwards', 'One error, followed backwards', {
  ...SENTENCE,
  wq: matrixField(WRONG_QUERY_MAP),
  stage: integerField(1, 1, 5),
});

export const saturatedSoftmax = defineFigure('saturated-softmax', 'What a saturated softmax passes back', {
  factor: numberField(1, 1, 8),
});

export const teachAWord = defineFigure('teach-a-word', 'Teach GPT-2 a word', {
  word: choiceField(['banana', 'John']),
  map: choiceField(['v', 'q', 'k']),
});

export const training = defineFigure('training', 'Two runs of gradient descent', {
  seed: integerField(3, 1, LARGEST_SEED),
  other: integerField(2, 1, LARGEST_SEED),
  t: numberField(0, 0, 1),
});

export const entriesAndAction = defineFigure('entries-and-action', 'Big entries, small effect', {
  x: vectorField([0.6, 0.8]),
  a: matrixField([
    [2, 2],
    [2, 1.8],
  ]),
  b: matrixField([
    [0.6, -0.8],
    [0.8, 0.6],
  ]),
});

export const otherCoordinates = defineFigure('other-coordinates', 'New entries, same scores', {
  turn: numberField(0, -180, 180),
  stretch: numberField(1, 0.5, 2),
  keys: flagField(true),
});

export const oneMatrixAlone = defineFigure('one-matrix-alone', 'Changes that have no effect', {
  by: choiceField(['softmax', 'norm', 'output']),
  amount: numberField(0, -3, 3),
});
