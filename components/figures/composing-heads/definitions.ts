import { VOCABULARY } from '@/lib/attention/induction';
import { choiceField, flagField, integerField, matrixField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { identity } from '@/lib/linalg/matrix';
import { GPT2 } from '@/lib/model/config';
import { CUTS, INDUCTION_HEADS, namesOf } from '@/lib/model/recorded/subjects';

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

const inductionHead = choiceField(namesOf(INDUCTION_HEADS));

export const findTheLink = defineFigure('find-the-link', 'Find the heads that a real head reads', {
  later: inductionHead,
  role: choiceField(['k', 'q', 'v']),
  layer: integerField(0, 0, INDUCTION_HEADS['5.1'].layer - 1),
  head: integerField(0, 0, GPT2.heads - 1),
});

export const cutTheLink = defineFigure('cut-the-link', 'Cut the link between two real heads', {
  later: inductionHead,
  cut: choiceField(CUTS),
});
