import { useMemo } from 'react';
import isEqual from 'react-fast-compare';
import { touches } from '@/lib/model/edits';
import type { Matrices, MatricesRequest } from '@/lib/model/questions/matrices';
import type { RunRequest, RunResult } from '@/lib/model/questions/run';
import { type Batch, stackBatch } from '@/lib/model/readouts/batch';
import { type Task, useAnswer } from '../useAnswer';

/** A batch taken through one layer's three maps, with the weights that did it. */
export interface ProjectionState {
  run: Task<RunResult>;
  /** Whichever of the batch and its weights is still awaited. */
  status: Task;
  /** The result is of earlier inputs, and the next is not about to arrive. */
  isStale: boolean;
  batch?: Batch;
  /** Always those behind `run.result`. */
  weights?: Matrices;
}

/** Leaves out whatever cannot change that layer's matrices, so that they are not sent again as the reader types. */
function matricesBehind({ layer, precision, edits = [], texts }: RunRequest): MatricesRequest {
  const here = edits.filter((edit) => touches(edit, layer));
  return here.some(({ kind }) => kind === 'plane')
    ? { layer, precision, edits, texts }
    : { layer, precision, edits: here, texts: [] };
}

export function useProjection(run: Task<RunResult>, needsWeights = true): ProjectionState {
  const { result } = run;
  // The weights that a recording stands in for are not those behind it.
  const wanted = run.awaited ? undefined : result && matricesBehind(result.request);
  const matrices = useAnswer('matrices', run.isCurrent && needsWeights ? wanted : undefined, {
    source: 'model',
  });
  const batch = useMemo(() => result && stackBatch(result.sentences), [result]);
  const weights = matrices.result;
  const isMatch = isEqual([weights?.request, weights?.model], [wanted, result?.model]);
  return {
    run,
    status: (matrices.problem ?? matrices.progress) ? { ...matrices, result } : run,
    isStale: Boolean(run.problem ?? run.progress),
    batch,
    weights: isMatch ? weights : undefined,
  };
}
