import { type Task, useAnswer } from '@/components/model/useAnswer';
import type { SentenceResult } from '@/lib/model/questions/run';
import type { Lab } from '../useLab';

export type TokensAndWeights = Pick<SentenceResult, 'tokens' | 'weights'>;

/** While a tab's task waits for the model. A recording has every head's attention weights, but only some heads' queries and keys. */
export function useRecordedPattern(
  { study, inputs: { layer, head } }: Lab,
  task: Task,
): TokensAndWeights | undefined {
  const { result, isCurrent } = useAnswer('patterns', task.isDelayed ? study : undefined, {
    source: 'recording',
  });
  if (!result || !isCurrent || head === 'all') return undefined;
  return { tokens: result.tokens, weights: result.heads[layer][head].pattern };
}
