import { choiceField, flagField, integerField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { SENTENCE } from './sentence';

const reader = integerField(SENTENCE.indexOf('bank'), 0, SENTENCE.length - 1);

export const fullAttention = defineFigure('full-attention', 'Every token attends to every token', { reader });

export const causalMask = defineFigure('causal-mask', 'The causal mask, step by step', {
  reader,
  step: choiceField(['scores', 'mask', 'weights']),
});

export const maskLeak = defineFigure('mask-leak', 'A head that copies the answer', {
  mask: flagField(false),
  ending: choiceField(['floods', 'bends']),
});

export const crossAttention = defineFigure('cross-attention', 'One sequence attends to another', {
  tokens: integerField(3, 1, 4),
});

export const paddingMask = defineFigure('padding-mask', 'The padding mask', {
  pads: integerField(2, 0, 3),
  mask: flagField(false),
});

export const realTranslation = defineFigure('real-translation', 'Cross-attention in a real translation', {
  sentence: integerField(0, 0, 2),
  head: choiceField(['4.5', '3.1', '0.1', '3.5']),
  step: integerField(6, 0, 30),
});
