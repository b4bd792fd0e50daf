'use client';
import type { ReactNode } from 'react';
import { generateProblem } from '@/lib/exercises/practice/generate';
import { PracticeFrame } from './PracticeFrame';
import type { Placement } from './placement';

export function Practice({ heading }: Pick<Placement, 'heading'>): ReactNode {
  return <PracticeFrame generate={generateProblem} heading={heading} />;
}
