import type { Role } from '@/lib/attention/head';
import { TRAINING } from '@/lib/model/limits';
import { formatPercent, formatProbability } from '@/lib/numbers/format';
import { counted } from '@/lib/site/words';

export const GOAL = formatPercent(TRAINING.goal);

export function hasLearned(probabilities: readonly number[]): boolean {
  return probabilities[probabilities.length - 1] > TRAINING.goal;
}

/** How a finished run ended. */
export function describeRun(word: string, probabilities: readonly number[]): string {
  const steps = probabilities.length - 1;
  const [first, last] = [0, steps].map((step) => formatProbability(probabilities[step]));
  if (steps === 0) return `“${word}” already has ${first}, which is over ${GOAL}. Nothing was changed.`;
  return hasLearned(probabilities)
    ? `Learned in ${counted(steps, 'step')}: “${word}” went from ${first} to ${last}.`
    : `It did not get there. After ${steps} steps “${word}” has ${last}, and the goal was ${GOAL}.`;
}

/** Why a run that did not get there is no surprise. */
export function whyNot(role: Role, isOneHead: boolean): string {
  if (role !== 'v')
    return `That is usual. A ${role === 'q' ? 'query' : 'key'} only changes which tokens a head attends to, so the head can only mix the values that are already there. If they carry too little of your word, the value map has to change.${isOneHead ? ' If the word is in the sentence, try the whole layer.' : ''}`;
  return isOneHead
    ? 'One head writes only a small part of the residual stream. Try the whole layer.'
    : 'Try another layer, or a word of fewer tokens.';
}
