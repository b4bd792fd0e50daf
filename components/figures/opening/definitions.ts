import { CHOICES, MAPS } from '@/lib/attention/planeModel';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import {
  choiceField,
  flagField,
  indicesField,
  integerField,
  matrixField,
  numberField,
  textsField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { GPT2 } from '@/lib/model/config';
import { DEFAULT_TEXTS } from '@/lib/model/recorded/examples';
import { LAST_STEP } from './limits';

const { x, wq, wk, wv } = WORKED_EXAMPLE;

export const threeMaps = defineFigure('three-maps', 'One vector, three maps', {
  x: vectorField(x),
  wq: matrixField(wq),
  wk: matrixField(wk),
  wv: matrixField(wv),
  t: numberField(1, 0, 1),
  gpt2: flagField(false),
  texts: textsField(DEFAULT_TEXTS),
  // The two rows of the batch whose plane is drawn, and how much of each is in x.
  pair: indicesField([1, 5], GPT2.positions - 1),
  amounts: vectorField([0.8, 0.6]),
  // The entry of GPT-2's results whose arithmetic is shown.
  role: choiceField(['q', 'k', 'v']),
  row: integerField(1, 0, GPT2.positions - 1),
  column: integerField(40, 0, GPT2.width - 1),
  // Whose attention is shown: a head, and a position that stops at each sentence's end.
  head: integerField(0, 0, GPT2.heads - 1),
  asker: integerField(GPT2.positions - 1, 0, GPT2.positions - 1),
});

export const modelInThePlane = defineFigure('model-in-the-plane', 'A whole language model', {
  adjective: choiceField(CHOICES.adjective),
  animal: choiceField(CHOICES.animal),
  place: choiceField(CHOICES.place),
  wq: matrixField(MAPS.wq),
  wk: matrixField(MAPS.wk),
  wv: matrixField(MAPS.wv),
  // The planes of later steps are not yet drawn. A phone shows only this step's, and the last.
  step: integerField(1, 1, LAST_STEP),
  // Whether the step is explained in words.
  guide: flagField(true),
});

export const itReadsCat = defineFigure('it-reads-cat', '“It” attends to “cat”', {
  query: integerField(4, 0, 7),
});

export const twoSteps = defineFigure('two-steps-one-map', 'Two steps, one map', {
  x: vectorField([1, 1]),
  a: matrixField([
    [1, 1],
    [0, 1],
  ]),
  b: matrixField([
    [0, -1],
    [1, 0],
  ]),
});
