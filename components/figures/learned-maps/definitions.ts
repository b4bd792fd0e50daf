import {
  choiceField,
  flagField,
  integerField,
  matrixField,
  numberField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { LARGEST_SEED } from '@/lib/training/lookupTask';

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
