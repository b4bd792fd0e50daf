import { type Task, useModel } from '@/components/model/useModel';
import { askRecording } from '@/lib/model/recorded/askOrReplay';
import { recordingsOf } from '@/lib/model/recorded/recordings';
import type { SentenceResult } from '@/lib/model/types';
import type { Lab } from '../useLab';

export type HeadPattern = Pick<SentenceResult, 'tokens' | 'weights'>;

/** While a tab's task waits for the model. A recording has every head's attention weights, but only some heads' queries and keys. */
export function useRecordedPattern(
  { study, inputs: { layer, head } }: Lab,
  task: Task,
): HeadPattern | undefined {
  const isWanted = task.isDelayed && study && recordingsOf(study.texts);
  const { result, isCurrent } = useModel('survey', isWanted ? study : undefined, askRecording);
  if (!result || !isCurrent || head === 'all') return undefined;
  return { tokens: result.tokens, weights: result.heads[layer][head].pattern };
}
