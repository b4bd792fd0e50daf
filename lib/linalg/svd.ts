import { Matrix, QrDecomposition, SingularValueDecomposition } from 'ml-matrix';
import { seededRandom } from '@/lib/site/random';

interface Svd {
  /** Largest first. */
  values: number[];
  /** The left and right singular vectors, as columns. */
  u: Matrix;
  v: Matrix;
}

/** Each pass weakens the directions that are left out by their singular value squared. */
const POWER_PASSES = 2;

function orthonormal(columns: Matrix): Matrix {
  return new QrDecomposition(columns).orthogonalMatrix;
}

/**
 * The first `count` singular values and vectors of the square product a bᵀ, by the randomised range finder of Halko,
 * Martinsson and Tropp (2011). It is exact, up to rounding, whenever the rank is at most `count`.
 */
export function leadingSvd(a: Matrix, b: Matrix, count: number): Svd {
  const [aT, bT] = [a.transpose(), b.transpose()];
  if (a.rows <= count) {
    const whole = new SingularValueDecomposition(a.mmul(bT));
    return { values: whole.diagonal, u: whole.leftSingularVectors, v: whole.rightSingularVectors };
  }
  const forth = (columns: Matrix): Matrix => a.mmul(bT.mmul(columns));
  const back = (columns: Matrix): Matrix => b.mmul(aT.mmul(columns));
  const { fraction } = seededRandom(0);
  let range = orthonormal(forth(Matrix.rand(b.rows, count, { random: () => fraction() - 0.5 })));
  for (let pass = 0; a.columns > count && pass < POWER_PASSES; pass++) {
    range = orthonormal(forth(orthonormal(back(range))));
  }
  const small = new SingularValueDecomposition(back(range));
  return { values: small.diagonal, u: range.mmul(small.rightSingularVectors), v: small.leftSingularVectors };
}
