import { useEffect, useState } from 'react';
import { trainInWorker } from '@/lib/training/client';
import type { Maps } from '@/lib/training/lookupTask';

interface Outcome {
  request: string;
  histories?: Maps[][];
  problem?: string;
}

/** Trains from the two seeds once `attempt` is above 0, and again whenever any of the three changes. */
export function useRuns(seed: number, other: number, attempt: number): Omit<Outcome, 'request'> {
  const request = [seed, other, attempt].join();
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    if (attempt === 0) return;
    const controller = new AbortController();
    const { signal } = controller;
    trainInWorker([seed, other], signal).then(
      (histories) => setOutcome({ request, histories }),
      (error: Error) => signal.aborted || setOutcome({ request, problem: error.message }),
    );
    return () => controller.abort();
  }, [seed, other, attempt, request]);

  return outcome?.request === request ? outcome : {};
}
