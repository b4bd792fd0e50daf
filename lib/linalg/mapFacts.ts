// What a map of any size does. This brings in ml-matrix, so pages import it on first need.
import type Fraction from 'fraction.js';
import { EigenvalueDecomposition, Matrix as Dense, SingularValueDecomposition } from 'ml-matrix';
import { type EntryMatrix, gridValues } from '@/lib/numbers/entry';
import { type Exact, asFraction, exactDot, exactValue, ratio } from '@/lib/numbers/exact';
import { powerOf, scaledProduct, shifted } from '@/lib/numbers/scaled';
import { type Elimination, eliminate } from './elimination';
import {
  type Matrix,
  type Vector,
  dot,
  identity,
  multiply,
  norm,
  scale,
  shapeOf,
  subtract,
  sum,
  transpose,
} from './matrix';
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

export interface MapFacts extends Elimination {
  /** The map is `unit` × 10^`power`. The singular values and the factors are those of `unit`. */
  unit: Matrix;
  power: number;
  singularValues: Vector;
  /** A singular value or factor below this cannot be worked out, and is given as 0. The rank says whether it is. */
  resolution: number;
  /** For a square map. */
  fixed?: FixedSpace[];
}

/** The decompositions never end if a square underflows, so entries far below rounding are dropped. */
function dense(matrix: Matrix): Dense {
  return new Dense(matrix.map((row) => row.map((entry) => (Math.abs(entry) < ZERO ** 2 ? 0 : entry))));
}

function tidyDirection(vector: Vector): Vector {
  const cleaned = vector.map((entry) => (Math.abs(entry) < 1e-7 ? 0 : entry));
  return scale(cleaned, Math.sign(cleaned.find(Boolean) ?? 1)).map((entry) => entry + 0);
}

function nullSpace(matrix: Matrix, factor: number): Vector[] {
  const rest = dense(identity(matrix.length).map((axis, row) => subtract(matrix[row], scale(axis, factor))));
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(rest);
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

/**
 * The library's iteration has no limit, and goes round for ever on some matrices of small whole numbers. Rescaling the
 * axes and shifting by irrational amounts breaks those patterns, and the eigenvalues move only by the shift.
 */
function realParts(unit: Matrix): number[] {
  const weight = (axis: number): number => Math.sqrt(axis + Math.E);
  const generic = unit.map((entries, row) =>
    entries.map((entry, column) =>
      row === column ? entry + Math.PI : (entry * weight(row)) / weight(column),
    ),
  );
  return new EigenvalueDecomposition(dense(generic)).realEigenvalues.map((value) => value - Math.PI);
}

/** Eigenvalues only propose factors; a null space confirms each, which also holds for a defective matrix. */
function fixedSpaces(matrix: Matrix, size: number): FixedSpace[] {
  const unit = matrix.map((row) => row.map((entry) => entry / size));
  const proposed = realParts(unit).sort((a, b) => b - a);
  return clusters(proposed).flatMap((group) => {
    const spaces: FixedSpace[] = [];
    const spanned: Vector[] = [];
    for (const factor of new Set([sum(group) / group.length, ...group])) {
      const directions = nullSpace(unit, factor).filter((direction) => {
        const rest = spanned.reduce((left, axis) => subtract(left, scale(axis, dot(left, axis))), direction);
        return norm(rest) > SAME_DIRECTION && spanned.push(scale(rest, 1 / norm(rest)));
      });
      if (directions.length > 0) spaces.push({ factor: factor * size, directions });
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

/** A matrix as a power of ten and entries of ordinary size, so that no product of them underflows or overflows. */
function normalised(matrix: Matrix, power = 0): Pick<MapFacts, 'unit' | 'power'> {
  const shift = powerOf(Math.max(...matrix.flat().map(Math.abs)));
  return { unit: matrix.map((row) => row.map((entry) => shifted(entry, -shift))), power: power + shift };
}

type ExactMatrix = readonly (readonly Exact[])[];

function exactProduct(first: ExactMatrix, then: ExactMatrix): ExactMatrix {
  return then.map((row) =>
    first[0].map((_, column) =>
      exactDot(
        row.length,
        (at) => row[at],
        (at) => first[at][column],
      ),
    ),
  );
}

function stretchesOf(matrix: Matrix): Vector {
  const { diagonal } = new SingularValueDecomposition(dense(matrix), { autoTranspose: true });
  return diagonal.slice(0, Math.min(...shapeOf(matrix)));
}

function apparentRank(matrix: Matrix): number {
  return stretchesOf(matrix).filter((value, _, [largest]) => value > ZERO * largest).length;
}

/** Rescaling rows and columns keeps the rank, and stops a small one from passing for rounding. */
function balanced(matrix: Matrix): Matrix {
  const byRow = (rows: Matrix): Matrix => rows.map((row) => normalised([row]).unit[0]);
  return byRow(transpose(byRow(matrix)));
}

/** From floating point, for a chain that is not all fractions or whose fractions are too long. */
function estimate(
  maps: readonly EntryMatrix[],
  { unit, power }: Pick<MapFacts, 'unit' | 'power'>,
): Elimination {
  const [rows, columns] = shapeOf(unit);
  // A product may be too lopsided for floating point where its maps are not. They bound its rank (Sylvester).
  const parts = maps.length > 1 ? maps.map((map) => mapFacts([map])) : [];
  const lost = sum(parts.map(({ unit, rank }) => unit[0].length - rank));
  const rank =
    parts.length > 0
      ? Math.min(Math.max(apparentRank(unit), columns - lost), ...parts.map((part) => part.rank))
      : apparentRank(balanced(unit));
  if (rows !== columns) return { rank };
  if (rank < rows) return { rank, determinant: { value: 0, power: 0, exact: ratio(0) } };
  const factors = parts.flatMap(({ determinant }) => determinant ?? []);
  if (parts.length > 0 && factors.length === parts.length)
    return { rank, determinant: factors.reduce(scaledProduct) };
  const ofUnit = eliminate(unit.map((row) => row.map(asFraction)))?.determinant;
  return { rank, determinant: ofUnit && scaledProduct(ofUnit, { value: 1, power: rows * power }) };
}

/** The facts of maps (out×in) that act one after another, as one. Rank and determinant are exact where they can be. */
export function mapFacts(maps: readonly EntryMatrix[]): MapFacts {
  const whole = maps
    .map((map) => normalised(gridValues(map)))
    .reduce((first, then) => normalised(multiply(then.unit, first.unit), first.power + then.power));
  const [rows, columns] = shapeOf(whole.unit);
  const stretches = stretchesOf(whole.unit);
  const resolution = ZERO * stretches[0];
  const resolved = (value: number): number => (Math.abs(value) > resolution ? value : 0);

  const exact = maps.map((map): ExactMatrix => map.map((row) => row.map(exactValue))).reduce(exactProduct);
  const isRational = exact.every((row) => row.every(Boolean));
  const reduced = (isRational && eliminate(exact as Fraction[][])) || estimate(maps, whole);
  return {
    ...whole,
    ...reduced,
    resolution,
    singularValues: stretches.map((value, index) => (index < reduced.rank ? resolved(value) : 0)),
    fixed:
      rows === columns
        ? fixedOf(whole.unit, stretches[0]).map((space) => ({ ...space, factor: resolved(space.factor) }))
        : undefined,
  };
}
