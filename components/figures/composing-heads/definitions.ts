import { VOCABULARY } from '@/lib/attention/induction';
import { choiceField, flagField, integerField, matrixField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { identity } from '@/lib/linalg/matrix';

const lastWord = choiceField(VOCABULARY.slice(0, -1));

export const continueAList = defineFigure('continue-a-list', 'Two heads continue a list', {
  last: lastWord,
  ablated: flagField(false),
});

export const lookOneBack = defineFigure('look-one-back', 'Build a previous-token head', {
  wq: matrixField(identity(2)),
  query: integerField(3, 0, 5),
});

export const wordOrNote = defineFigure('word-or-note', 'Build an induction head', {
  last: lastWord,
  reads: choiceField(['word', 'note']),
});

export const writeAndRead = defineFigure('write-and-read', 'Break the circuit, and repair it', {
  wv: matrixField(identity(2)),
  wk: matrixField(identity(2)),
});
