import type { Behaviour } from '@/lib/model/readouts/behaviours';

export const BEHAVIOUR_WORDS: Record<Behaviour, { name: string; rule: string; target: string }> = {
  previous: {
    name: 'Previous token',
    rule: 'Each token attends to the token just before it.',
    target: 'goes to the token just before',
  },
  duplicate: {
    name: 'Duplicate',
    rule: 'A token that has appeared before attends to its earlier copy.',
    target: 'of a repeated token goes to an earlier copy',
  },
  induction: {
    name: 'Induction',
    rule: 'A token that has appeared before attends to the token that followed it then, which is likely to come next.',
    target: 'of a repeated token goes to what followed an earlier copy',
  },
};
