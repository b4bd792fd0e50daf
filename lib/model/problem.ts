import { MissingScript, messageOf } from '@/lib/site/missingScript';
import type { DownloadOffer } from './provenance';

/** Why a request gave no result. Plain data, so that it can leave the worker. */
export interface ModelProblem {
  /**
   * `input`: the request is at fault. `consent`: a download waits for the reader's word. `weights`: a source failed.
   * `script`: a file of the site's own code did not arrive. `engine`: the worker or its backend failed.
   */
  kind: 'input' | 'consent' | 'weights' | 'script' | 'engine' | 'cancelled';
  message: string;
  /** The reader's tokens whose embeddings did not arrive. */
  tokens?: string[];
  /** The ways to go on, light first. */
  offers?: DownloadOffer[];
}

export class ModelError extends Error {
  constructor(readonly problem: ModelProblem) {
    super(problem.message);
  }
}

export function inputError(message: string): ModelError {
  return new ModelError({ kind: 'input', message });
}

export function emptySentenceError(): ModelError {
  return inputError('The sentence is empty. Type a few words.');
}

export function checkIndex(what: string, index: number, count: number, owner: string): void {
  if (Number.isInteger(index) && index >= 0 && index < count) return;
  throw inputError(`There is no ${what} ${index}: ${owner} has ${what}s 0 to ${count - 1}.`);
}

export function checkFinite(results: readonly (Float32Array | undefined)[]): void {
  if (
    results.some(
      (values) => values?.includes(NaN) || values?.includes(Infinity) || values?.includes(-Infinity),
    )
  )
    throw inputError('These edits make numbers too large for float32. Remove one, or use smaller factors.');
}

export function weightsError(message: string): ModelError {
  return new ModelError({ kind: 'weights', message });
}

export function problemOf(error: unknown): ModelProblem {
  if (error instanceof ModelError) return error.problem;
  if (error instanceof MissingScript) return { kind: 'script', message: error.message };
  return { kind: 'engine', message: `The model stopped working: ${messageOf(error)}` };
}
