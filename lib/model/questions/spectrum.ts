import { Matrix } from 'ml-matrix';
import { type Grid, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { leadingSvd } from '@/lib/linalg/svd';
import { fusedSpan } from '../heads';
import { type Provenance, provenanceOf } from '../provenance';
import { valuesShown } from '../recorded/subjects';
import type { AskEngine } from './computed';
import type { Subject } from './subject';

export function spectrumOf(wq: Grid, wk: Grid): number[] {
  return leadingSvd(new Matrix(toMatrix(wq)), new Matrix(toMatrix(wk)), valuesShown(wq.columns)).values;
}

/** The first singular values of one head's W_Q W_Kᵀ. */
export async function spectrum(
  subject: Subject,
  ask: AskEngine,
): Promise<Provenance & { values: readonly number[] }> {
  const result = await ask('matrices', subject);
  const [wq, wk] = (['q', 'k'] as const).map((role) =>
    sliceColumns(result.weight, fusedSpan(result.model.config, role, subject.head)),
  );
  return { ...provenanceOf(result), values: spectrumOf(wq, wk) };
}
