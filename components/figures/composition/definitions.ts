import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { choiceField, flagField, matrixField, numberField, vectorField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { identity } from '@/lib/linalg/matrix';

export const twoRoutes = defineFigure('two-routes', 'Two steps, or one product', {
  x: vectorField([2, 1]),
  a: matrixField([
    [1, -0.5],
    [0.5, 1],
  ]),
  b: matrixField([
    [2, 0],
    [0, 1],
  ]),
});

export const order = defineFigure('order-matters', 'The same two maps, in both orders', {
  a: choiceField(['lean', 'turn', 'stretch', 'mirror', 'shrink', 'wq', 'wk', 'wv']),
  b: choiceField(['turn', 'lean', 'stretch', 'mirror', 'shrink', 'wq', 'wk', 'wv']),
  t: numberField(1, 0, 1),
});

export const undo = defineFigure('bring-the-cat-home', 'Find the inverse', {
  a: matrixField(WORKED_EXAMPLE.wv),
  b: matrixField(identity(2)),
});

export const bendBetween = defineFigure('bend-between', 'A nonlinearity between two layers', {
  x: vectorField([-1, 2]),
  a: matrixField([
    [1, -0.5],
    [0.5, 1],
  ]),
  b: matrixField([
    [1, 0.5],
    [0, 1],
  ]),
  bend: numberField(0, 0, 1),
});

export const newFeature = defineFigure('feed-forward-feature', 'A feature that no matrix can make', {
  x: vectorField([2, -1]),
  relu: flagField(true),
});

export const sideBySide = defineFigure('side-by-side', 'In parallel, not in a chain', {
  wiring: choiceField(['parallel', 'chained']),
  turn: numberField(0, -90, 90),
});
