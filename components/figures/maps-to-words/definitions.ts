import { rewrite } from '@/lib/attention/convention';
import { MAPS, UNEMBEDDING } from '@/lib/attention/planeModel';
import { choiceField, integerField, matrixField, numberField, vectorField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { GPT2 } from '@/lib/model/config';
import { NAME_HEADS, namesOf } from '@/lib/model/recorded/subjects';

export const lastMap = defineFigure('last-map', 'One score for each word', {
  h: vectorField([1, 0.5]),
  words: matrixField(UNEMBEDDING),
});

export const readToSaid = defineFigure('read-to-said', 'From the word read to the word favoured', {
  wv: matrixField(rewrite(MAPS.wv, 'col', 'row')),
  turn: numberField(0, -180, 180),
});

export const readsAndWrites = defineFigure('reads-and-writes', 'What a head reads, and what it writes', {
  head: choiceField(namesOf(NAME_HEADS)),
});

export const silenceAHead = defineFigure('silence-a-head', 'The heads behind a guess', {
  layer: integerField(9, 0, GPT2.layers - 1),
  head: integerField(9, 0, GPT2.heads - 1),
});

export const turnARealHead = defineFigure('turn-a-real-head', 'Turn a real head', {
  turn: numberField(0, 0, 360),
});
