import { VECTORS } from '@/lib/attention/chase';
import {
  choiceField,
  flagField,
  integerField,
  matrixField,
  numberField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';

export const twoHeads = defineFigure('two-heads', 'Two heads find two words', {
  heads: choiceField(['two', 'one']),
  first: choiceField(['dogs', 'cats']),
  queries: matrixField([
    [-2.5, 0],
    [0, 2.5],
  ]),
  single: vectorField([0, 2.5]),
});

export const concatenateAndProject = defineFigure('concatenate-and-project', 'Concatenate, then project', {
  heads: matrixField([[2, 0, 0, 2]]),
  wo: matrixField([
    [1, 0.5],
    [0, 1],
    [1, 0],
    [-0.5, 1],
  ]),
});

export const splitIntoHeads = defineFigure('split-into-heads', 'The right reshape and the wrong one', {
  way: choiceField(['right', 'wrong']),
});

export const residualConnection = defineFigure(
  'residual-connection',
  'With and without residual connections',
  {
    x: vectorField([3, 0]),
    layers: integerField(6, 1, 12),
    residual: flagField(true),
  },
);

export const layerNorm = defineFigure('layer-norm', 'What layer norm removes', {
  x: matrixField([[2, -1, 0, 3]]),
  times: numberField(1, 0.25, 2),
  plus: numberField(0, -2, 2),
});

export const tokenByToken = defineFigure('token-by-token', 'The MLP takes one token at a time', {
  x: matrixField(Object.values(VECTORS)),
});

export const shuffleTokens = defineFigure('shuffle-tokens', 'Attention does not see the order', {
  first: choiceField(['cats', 'dogs']),
  positions: flagField(false),
});

export const sinusoidalPositions = defineFigure(
  'sinusoidal-positions',
  'The sinusoidal positional encoding',
  {
    position: integerField(5, 0, 31),
  },
);

export const wholeModel = defineFigure('whole-model', 'The whole model, from tokens to probabilities', {
  block: integerField(0, 0, 11),
  temperature: numberField(1, 0.25, 2),
});

export const countParameters = defineFigure('count-parameters', 'Where the parameters are', {
  size: choiceField(['small', 'medium', 'large', 'XL']),
});

export const countOperations = defineFigure('count-operations', 'Where the work is', {
  doublings: integerField(10, 4, 17),
});

export const onlineSoftmax = defineFigure('online-softmax', 'Attention, one key at a time', {
  keys: integerField(2, 1, 4),
});
