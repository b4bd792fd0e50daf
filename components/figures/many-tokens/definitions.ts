import { rewrite } from '@/lib/attention/convention';
import { LARGEST_SIZE } from '@/lib/attention/projectionShapes';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { choiceField, flagField, integerField, matrixField, vectorField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';

const { x, wq, wk, wv } = WORKED_EXAMPLE;
/** Four tokens, and the worked example's matrices in their row form. */
const SENTENCE = {
  x: matrixField([x, [-1, 2], [-2, -1], [2, 0]]),
  wq: matrixField(rewrite(wq, 'col', 'row')),
  wk: matrixField(rewrite(wk, 'col', 'row')),
  wv: matrixField(rewrite(wv, 'col', 'row')),
};

/** Here and in the next figure, the matrix is held in its column form whichever is on show. */
export const columnsOrRows = defineFigure('columns-or-rows', 'One map, written two ways', {
  conv: choiceField(['col', 'row']),
  forget: flagField(false),
  x: vectorField(x),
  wq: matrixField(wq),
});

export const inAndOut = defineFigure('in-and-out', 'Two shapes for one map', {
  forget: flagField(false),
  x: vectorField([1, 2, 3]),
  w: matrixField([
    [2, 0, 1],
    [-1, 4, 0],
  ]),
});

export const manyRows = defineFigure('many-rows', 'Every row through the same map', {
  role: choiceField(['q', 'k', 'v']),
  ...SENTENCE,
});

export const shapeCalculator = defineFigure('shape-calculator', 'The shape calculator', {
  batch: integerField(2, 1, LARGEST_SIZE),
  tokens: integerField(5, 1, LARGEST_SIZE),
  dmodel: integerField(64, 1, LARGEST_SIZE),
  dk: integerField(16, 1, LARGEST_SIZE),
  bias: flagField(false),
});

export const glueAndSplit = defineFigure('glue-and-split', 'Fuse, multiply, split', {
  step: choiceField(['apart', 'glued', 'split']),
  ...SENTENCE,
});
