import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { choiceField, flagField, matrixField, numberField, vectorField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';

const { wq, wk } = WORKED_EXAMPLE;

export const landingPlaces = defineFigure('columns-as-landing-places', 'Two columns move everything', {
  x: vectorField([2, 1]),
  w: matrixField([
    [1, -1],
    [0.5, 1],
  ]),
});

export const rulers = defineFigure('rows-as-rulers', 'Each row is a ruler', {
  x: vectorField([2, 1]),
  wq: matrixField(wq),
});

export const linearity = defineFigure('linearity-test', 'Add first, or map first', {
  x: vectorField([2, 0]),
  y: vectorField([0, 2]),
  rule: choiceField(['matrix', 'shift', 'twist']),
});

export const ellipse = defineFigure('circle-to-ellipse', 'The circle becomes an ellipse', {
  wk: matrixField(wk),
  angle: numberField(20, 0, 360),
});

export const area = defineFigure('area-and-flip', 'The determinant is a signed area', {
  w: matrixField([
    [2, 1],
    [0, 1.5],
  ]),
});

export const fixedLines = defineFigure('fixed-directions', 'Eigenvectors stay on their own line', {
  w: matrixField([
    [1.5, 1],
    [0.5, 2],
  ]),
  angle: numberField(80, 0, 360),
  show: flagField(false),
});

export const lostDirection = defineFigure('lost-direction', 'Three numbers in, two out', {
  x: vectorField([1, 0, 1]),
  w: matrixField([
    [1, 0, 1],
    [0, 1, 1],
  ]),
  slide: numberField(1, -1.5, 1.5),
  turn: numberField(-38, -180, 180),
  tilt: numberField(20, -90, 90),
});
