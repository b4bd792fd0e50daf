import { rewrite } from '@/lib/attention/convention';
import { MAPS, UNEMBEDDING } from '@/lib/attention/planeModel';
import { choiceField, integerField, matrixField, numberField, vectorField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { GPT2 } from '@/lib/model/config';
import { NAME_HEADS, namesOf } from '@/lib/model/recorded/subjects';

export const lastMap = defineFigure('last-map', 'One logit for each word', {
  h: vectorField([1, 0.5]),
  words: matrixField(UNEMBEDDING),
});

export const readToSaid = defineFigure('read-to-said', 'From the attended word to the predicted word', {
  wv: matrixField(rewrite(MAPS.wv, 'col', 'row')),
  turn: numberField(0, -180, 180),
});

export const readsAndWrites = defineFigure(
  'reads-and-writes',
  'What a head attends to, and what it votes for',
  {
    head: choiceField(namesOf(NAME_HEADS)),
  },
);

export const silenceAHead = defineFigure('silence-a-head', 'Ablate one head at a time', {
  layer: integerField(9, 0, GPT2.layers - 1),
  head: integerField(9, 0, GPT2.heads - 1),
});

export const turnARealHead = defineFigure('turn-a-real-head', 'Rotate the queries of a real head', {
  turn: numberField(0, 0, 360),
});
