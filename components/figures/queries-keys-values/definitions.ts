import { CAT, IT, TOY, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import {
  choiceField,
  flagField,
  integerField,
  matrixField,
  numberField,
  vectorField,
} from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';

const { q, k, v } = TOY_RESULT;
const LAST = WORDS.length - 1;

export const softSearch = defineFigure('soft-search', 'A search that averages its results', {
  spice: numberField(0.2, 0, 1),
  blend: flagField(false),
});

export const queryAsks = defineFigure('query-asks', 'A query asks', { q: vectorField(q[IT]) });

export const keyAnswers = defineFigure('key-answers', 'A key answers', { k: vectorField(k[CAT]) });

export const scoreTable = defineFigure('score-table', 'Every query meets every key', {
  q: matrixField(q),
  k: matrixField(k),
  row: integerField(IT, 0, LAST),
  column: integerField(CAT, 0, LAST),
});

export const softmaxShares = defineFigure('softmax-shares', 'From scores to attention weights', {
  scores: vectorField([2, -1, 1, 0]),
  shift: numberField(0, -3, 3),
});

export const whyScale = defineFigure('why-scale', 'Why the scores are scaled', {
  doublings: integerField(6, 0, 8),
});

export const valuesCarry = defineFigure('values-carry', 'Values carry', {
  values: matrixField(v),
  turn: numberField(0, 0, 360),
});

export const outputMap = defineFigure('output-map', 'The output projection', { wo: matrixField(TOY.wo) });

export const wholeHead = defineFigure('whole-head', 'One head, from end to end', {
  reader: integerField(IT, 0, LAST),
  q: matrixField(q),
  k: matrixField(k),
  values: matrixField(v),
});

export const whyThree = defineFigure('why-three-matrices', 'What the maps are for', {
  maps: choiceField(['none', 'shared', 'separate', 'other']),
});

export const twoProducts = defineFigure('two-products', 'Four matrices, two products', {
  pair: choiceField(['qk', 'ov']),
  wq: matrixField(TOY.wq),
  wk: matrixField(TOY.wk),
  wv: matrixField(TOY.wv),
  wo: matrixField(TOY.wo),
});

export const whoseQuery = defineFigure('whose-query', 'Choose the query', {
  asker: choiceField(['nobody', ...WORDS]),
});

export const rawQuery = defineFigure('raw-query', 'The embedding is not the query', {
  raw: flagField(false),
});

export const unequalWidths = defineFigure('unequal-widths', 'Queries and keys need the same dimension', {
  dq: integerField(3, 1, 5),
  dk: integerField(3, 1, 5),
});

export const twoKindsOfWeight = defineFigure('two-kinds-of-weight', 'Two things called weights', {
  tokens: integerField(3, 1, WORDS.length),
});
