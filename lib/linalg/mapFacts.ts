// What a map of any size does. This brings in ml-matrix, so pages import it on first need.
import type Fraction from 'fraction.js';
import { EigenvalueDecomposition, Matrix as Dense, SingularValueDecomposition, determinant } from 'ml-matrix';
import type { Exact } from '@/lib/numbers/exact';
import { eliminate } from './elimination';
import { type Matrix, type Vector, dot, identity, norm, scale, shapeOf, subtract, sum } from './matrix';
import { fixedDirections } from './twoByTwo';

/** Relative to the size of the matrix: below this, a singular value is rounding. */
const ZERO = 1e-12;
/** Rounding scatters a repeated eigenvalue. Those this close are first tried as one. */
const NEARBY = 1e-2;
/** Two unit vectors nearer than this are one direction. */
const SAME_DIRECTION = 1e-3;

/** Every combination of these directions is only stretched, by the factor: a real eigenspace. */
export interface FixedSpace {
  factor: number;
  directions: Vector[];
}

export interface MapFacts {
  rank: number;
  singularValues: Vector;
  /** The rest is for square maps only. */
  determinant?: number;
  exactDeterminant?: Fraction;
  fixed?: FixedSpace[];
}

function dense(matrix: Matrix): Dense {
  return new Dense(matrix.map((row) => [...row]));
}

function tidyDirection(vector: Vector): Vector {
  const cleaned = vector.map((entry) => (Math.abs(entry) < 1e-7 ? 0 : entry));
  return scale(cleaned, Math.sign(cleaned.find(Boolean) ?? 1)).map((entry) => entry + 0);
}

function nullSpace(matrix: Matrix, factor: number): Vector[] {
  const shifted = dense(matrix).sub(Dense.eye(matrix.length).mul(factor));
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(shifted);
  return diagonal.flatMap((value, index) =>
    value <= ZERO ? [tidyDirection(rightSingularVectors.getColumn(index))] : [],
  );
}

function clusters(sorted: Vector): number[][] {
  const groups: number[][] = [];
  sorted.forEach((value, index) => {
    if (index === 0 || sorted[index - 1] - value > NEARBY) groups.push([]);
    groups[groups.length - 1].push(value);
  });
  return groups;
}

/** Eigenvalues only propose factors; a null space confirms each, which also holds for a defective matrix. */
function fixedSpaces(matrix: Matrix, size: number): FixedSpace[] {
  const unit = matrix.map((row) => row.map((entry) => entry / size));
  const proposed = new EigenvalueDecomposition(dense(unit)).realEigenvalues.sort((a, b) => b - a);
  return clusters(proposed).flatMap((group) => {
    const spaces: FixedSpace[] = [];
    const spanned: Vector[] = [];
    for (const factor of new Set([sum(group) / group.length, ...group])) {
      const directions = nullSpace(unit, factor).filter((direction) => {
        const rest = spanned.reduce((left, axis) => subtract(left, scale(axis, dot(left, axis))), direction);
        return norm(rest) > SAME_DIRECTION && spanned.push(scale(rest, 1 / norm(rest)));
      });
      if (directions.length > 0)
        spaces.push({ factor: Math.abs(factor) < ZERO ? 0 : factor * size, directions });
    }
    return spaces.sort((a, b) => b.factor - a.factor);
  });
}

function fixedOf(matrix: Matrix, size: number): FixedSpace[] {
  const everyDirection = [{ factor: matrix[0][0], directions: [...identity(matrix.length)] }];
  if (size === 0) return everyDirection;
  if (matrix.length !== 2) return fixedSpaces(matrix, size);
  const lines = fixedDirections(matrix);
  return lines === 'all'
    ? everyDirection
    : lines.map(({ factor, direction }) => ({ factor, directions: [direction] }));
}

/** The facts of q = W x. Given every entry as a fraction, rank and determinant are exact. */
export function mapFacts(matrix: Matrix, exact?: readonly (readonly Exact[])[]): MapFacts {
  const [rows, columns] = shapeOf(matrix);
  const { diagonal } = new SingularValueDecomposition(dense(matrix), { autoTranspose: true });
  const stretches = diagonal.slice(0, Math.min(rows, columns));
  const isRational = exact?.every((row) => row.every(Boolean));
  const reduced = isRational ? eliminate(exact as Fraction[][]) : undefined;
  const rank = reduced?.rank ?? stretches.filter((value) => value > ZERO * stretches[0]).length;
  const singularValues = stretches.map((value, index) => (index < rank ? value : 0));
  if (rows !== columns) return { rank, singularValues };
  return {
    rank,
    singularValues,
    determinant: rank < rows ? 0 : determinant(dense(matrix)),
    exactDeterminant: reduced?.determinant,
    fixed: fixedOf(matrix, stretches[0]),
  };
}
