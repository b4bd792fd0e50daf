import { useMemo, useState } from 'react';
import { type Batch, type Entry, entryWithin, stackBatch } from '@/lib/model/batch';
import { projectionRequest } from '@/lib/model/edits';
import type { ProjectionRequest, ProjectionResult, RunResult } from '@/lib/model/types';
import { ask } from '@/lib/model/worker/client';
import { type Task, useTask } from '../useModel';

/** A batch taken through one layer's three maps, with the weights that did it and the entry that the reader has chosen. */
export interface ProjectionView {
  run: Task<RunResult>;
  /** Whichever of the batch and its weights is still awaited. */
  status: Task;
  /** The result is of earlier inputs, and the next is not about to arrive. */
  isStale: boolean;
  batch?: Batch;
  /** Always those behind `run.result`. */
  weights?: ProjectionResult;
  entry: Entry;
  chooseEntry: (entry: Entry) => void;
}

/** Edited weights are megabytes, so they are sent for only once an edit's slider rests. */
const EDIT_PAUSE_MS = 300;

export function useProjection(run: Task<RunResult>, needsWeights = true): ProjectionView {
  const { result } = run;
  // The weights that a recording stands in for are not those behind it.
  const wanted = run.awaited ? undefined : result && projectionRequest(result.request);
  const projection = useTask(run.isCurrent && needsWeights ? wanted : undefined, async (job) => {
    if (wanted?.edits?.length) await new Promise((resolve) => setTimeout(resolve, EDIT_PAUSE_MS));
    job.signal.throwIfAborted();
    return ask('projection', wanted as ProjectionRequest, job);
  });
  const batch = useMemo(() => result && stackBatch(result.sentences), [result]);
  const [entry, chooseEntry] = useState<Entry>({ role: 'q', row: 1, column: 40 });
  const weights = projection.result;
  const isMatch =
    JSON.stringify([weights?.request, weights?.model]) === JSON.stringify([wanted, result?.model]);
  return {
    run,
    status: (projection.problem ?? projection.progress) ? { ...projection, result } : run,
    isStale: Boolean(run.problem ?? run.progress),
    batch,
    weights: isMatch ? weights : undefined,
    entry: entryWithin(batch, entry),
    chooseEntry,
  };
}
