import type { ReactNode } from 'react';
import { type Problem, problemFrom } from '@/lib/exercises/practice/draw';
import { drawComposition } from '@/lib/exercises/practice/maps';
import type { ProblemKey } from '@/lib/exercises/practice/problem';
import { PracticeFrame } from './PracticeFrame';

const generate = (key: ProblemKey): Problem => problemFrom(drawComposition, key);

/** For the chapter on composition, whose page loads no other generator. */
export function CompositionPractice(): ReactNode {
  return <PracticeFrame generate={generate} only="compose" heading="h4" />;
}
