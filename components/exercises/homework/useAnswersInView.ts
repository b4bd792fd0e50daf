import type { RefObject } from 'react';
import { useStoreInView } from '@/components/ui/useStore';
import type { Answers } from '@/lib/assignment/assignment';
import { answersUnder } from '@/lib/assignment/savedWork';
import { progress } from '../progress/useProgress';

/** Longer than the time between two keys. */
const TYPING_PAUSE_MS = 500;

/** A student's answers, for what is drawn in `place`. While that is off screen, it waits for a pause in the typing. */
export function useAnswersInView(prefix: string, place: RefObject<Element | null>): Answers {
  return answersUnder(prefix, useStoreInView(progress, place, TYPING_PAUSE_MS).entries);
}
