import { Matrix } from 'ml-matrix';
import { type Grid, toMatrix } from '@/lib/linalg/grid';
import { leadingSvd } from '@/lib/linalg/svd';
import { NEGLIGIBLE } from '../edits';

/** With the mean key removed from K, Q Kᵀ = U Σ Rᵀ, cut to two singular values. */
export interface PlaneBasis {
  /** P_q = Kᵀ R Σ^(−½) and P_k = Qᵀ U Σ^(−½): a query is drawn at q P_q and a key at k P_k, and P_kᵀ P_q = I. */
  ofQueries: Matrix;
  ofKeys: Matrix;
}

/** More than the rank of a head's scores. */
const DIRECTIONS_SOUGHT = 72;

/** The plane whose dot products come closest to one head's scores, for one sentence. */
export function planeOf(queries: Grid, keys: Grid): PlaneBasis {
  const [q, k] = [queries, keys].map((grid) => new Matrix(toMatrix(grid)));
  k.subRowVector(k.mean('column'));
  const { values, u, v } = leadingSvd(q, k, DIRECTIONS_SOUGHT);
  const stretch = Matrix.zeros(values.length, 2);
  values.slice(0, 2).forEach((value, axis) => {
    if (value <= NEGLIGIBLE * values[0]) return;
    // A singular vector's sign is free. The farthest key is put on the positive side, so that a link always means the same.
    const farthest = v.getColumn(axis).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    stretch.set(axis, axis, Math.sign(farthest) / Math.sqrt(value));
  });
  return {
    ofQueries: k.transpose().mmul(v.mmul(stretch)),
    ofKeys: q.transpose().mmul(u.mmul(stretch)),
  };
}
