import { useEffect, useState } from 'react';
import { trainInWorker } from '@/lib/training/client';
import type { QueryKeyMaps } from '@/lib/training/lookupTask';

interface TrainingResult {
  request: string;
  histories?: QueryKeyMaps[][];
  problem?: string;
}

/** Trains from the two seeds once `attempt` is above 0, and again whenever any of the three changes. */
export function useRuns(seed: number, other: number, attempt: number): Omit<TrainingResult, 'request'> {
  const request = [seed, other, attempt].join();
  const [outcome, setOutcome] = useState<TrainingResult>();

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
