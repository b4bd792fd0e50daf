import { choiceField, flagField, integerField } from '@/lib/figures/fields';
import { defineFigure } from '@/lib/figures/figure';
import { SENTENCE } from './sentence';

const reader = integerField(SENTENCE.indexOf('bank'), 0, SENTENCE.length - 1);

export const fullAttention = defineFigure('full-attention', 'Every token reads every token', { reader });

export const causalMask = defineFigure('causal-mask', 'The causal mask, step by step', {
  reader,
  step: choiceField(['scores', 'mask', 'weights']),
});

export const maskLeak = defineFigure('mask-leak', 'A head that cheats', {
  mask: flagField(false),
  ending: choiceField(['floods', 'bends']),
});

export const crossAttention = defineFigure('cross-attention', 'One sequence reads another', {
  tokens: integerField(3, 1, 4),
});
