// The same results as fractions. Each is worked out when first asked for: a whole large head would slow typing.
import { ROLES, type Role, isHidden } from '@/lib/attention/head';
import { isClose, range } from '@/lib/linalg/matrix';
import { type EntryMatrix, columnCount, isFormula } from '@/lib/numbers/entry';
import { type Exact, exactDot, exactValue, ratio } from '@/lib/numbers/exact';
import { dimensionOf } from './edits';
import { type HeadResults, headResults, headScenes } from './results';
import { type MatrixKey, type Scene, countOf, inByOut, matrixAt, sourceOf, usedKeys } from './scene';

export type ExactCells = (row: number, column: number) => Exact;
export type ResultName = keyof HeadResults;

function remembered(compute: ExactCells): ExactCells {
  const known = new Map<string, Exact>();
  return (row, column) => {
    const key = `${row},${column}`;
    if (!known.has(key)) known.set(key, compute(row, column));
    return known.get(key);
  };
}

export function exactCells(grid: EntryMatrix): ExactCells {
  return remembered((row, column) => exactValue(grid[row][column]));
}

function product(left: ExactCells, right: ExactCells, inner: number): ExactCells {
  return remembered((row, column) =>
    exactDot(
      inner,
      (index) => left(row, index),
      (index) => right(index, column),
    ),
  );
}

function affine(scene: Scene, input: ExactCells, name: Role | 'o'): ExactCells {
  const [map, bias] = [inByOut(scene, `w${name}`), scene[`b${name}`]];
  const linear = product(input, exactCells(map), map.length);
  if (!bias) return linear;
  return remembered((row, column) => {
    const added = exactValue(bias[0][column]);
    return added && linear(row, column)?.add(added);
  });
}

function projection(scene: Scene, role: Role): ExactCells {
  const given = scene[role];
  return given ? exactCells(given) : affine(scene, exactCells(matrixAt(scene, sourceOf(scene, role))), role);
}

function concatenated(scene: Scene): ExactCells {
  const outputs = headScenes(scene).map((head) => exactHead(head, headResults(head)).output);
  const dv = dimensionOf(scene, 'v') / scene.heads;
  return (row, column) => outputs[Math.floor(column / dv)](row, column % dv);
}

export function exactHead(scene: Scene, results: HeadResults): Record<ResultName, ExactCells> {
  const [q, k, v] = ROLES.map((role) => projection(scene, role));
  const [dk, keyCount] = [dimensionOf(scene, 'k'), countOf(scene, 'k')];
  const scores = product(q, (index, key) => k(key, index), dk);
  const divisor = scene.scaled ? Math.sqrt(dk) : 1;
  const logits: ExactCells = (query, key) => {
    if (isHidden(scene.mask, query, key)) return undefined;
    const score = scores(query, key);
    if (Number.isInteger(divisor)) return score?.div(ratio(divisor));
    return score?.n === 0n ? score : undefined;
  };

  // Softmax is rational only where it shares out evenly. Floating point rules out most rows cheaply.
  const evenShare = remembered((query) => {
    const [open, ...others] = range(keyCount).filter((key) => !isHidden(scene.mask, query, key));
    const rough = results.scores?.[query] ?? [];
    const isEven =
      others.every((key) => isClose(rough[key], rough[open])) &&
      others.every((key) => {
        const first = scores(query, open);
        return first && scores(query, key)?.equals(first);
      });
    return isEven ? ratio(1, others.length + 1) : undefined;
  });
  const weights: ExactCells = (query, key) =>
    isHidden(scene.mask, query, key) ? ratio(0) : evenShare(query, 0);
  const output = scene.heads > 1 && results.output ? concatenated(scene) : product(weights, v, keyCount);
  const projected = scene.wo ? affine(scene, output, 'o') : output;
  return { q, k, v, scores, logits, weights, output, projected };
}

/** The counterpart of `ChainResults`. Each stop, and `direct`, is a single row. */
export interface ExactChain {
  stops: ExactCells[];
  product: ExactCells;
  direct: ExactCells;
}

export function exactChain(scene: Scene): ExactChain {
  const start = exactCells(scene.start);
  const stops: ExactCells[] = [];
  let whole: ExactCells = (row, column) => ratio(Number(row === column));
  for (const { letter, relu } of scene.chain) {
    const grid = inByOut(scene, letter);
    const map = exactCells(grid);
    const mapped = product(stops.at(-1) ?? start, map, grid.length);
    stops.push((row, column) => {
      const value = mapped(row, column);
      return relu && value && value.s < 0 ? ratio(0) : value;
    });
    whole = product(whole, map, grid.length);
  }
  return { stops, product: whole, direct: product(start, whole, columnCount(scene.start)) };
}

/** Whether the reader writes fractions or formulas and no decimals in these matrices, and so would want 1/2 for 0.5. */
export function writesFractions(scene: Scene, keys: readonly MatrixKey[]): boolean {
  const entries = keys.flatMap((key) => scene[key]?.flat() ?? []);
  return (
    entries.some(isFormula) && entries.every((entry) => isFormula(entry) || Number.isInteger(entry.value))
  );
}

/** A scene with all that the figures of its head show. */
export interface WorkedHead {
  scene: Scene;
  results: HeadResults;
  exact: Record<ResultName, ExactCells>;
  fractions: boolean;
}

export function workOutHead(scene: Scene): WorkedHead {
  const results = headResults(scene);
  return {
    scene,
    results,
    exact: exactHead(scene, results),
    fractions: writesFractions(scene, usedKeys(scene)),
  };
}
