// A head's results as fractions.
import { ROLES, type Role, isHidden } from '@/lib/attention/head';
import { isClose, range } from '@/lib/linalg/matrix';
import { exactValue, ratio } from '@/lib/numbers/exact';
import { dimensionOf } from './edits';
import { type HeadResults, headResults, headScenes } from './results';
import { type Scene, countOf, inByOut, matrixAt, sourceOf, usedKeys, writesFractions } from './scene';
import { type ExactCells, type WorkedMatrix, exactCells, exactProduct, remembered } from './worked';

export type ResultName = keyof HeadResults;

function affine(scene: Scene, input: ExactCells, name: Role | 'o'): ExactCells {
  const [map, bias] = [inByOut(scene, `w${name}`), scene[`b${name}`]];
  const linear = exactProduct(input, exactCells(map), map.length);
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

function exactHead(scene: Scene, results: HeadResults): Record<ResultName, ExactCells> {
  const [q, k, v] = ROLES.map((role) => projection(scene, role));
  const [dk, keyCount] = [dimensionOf(scene, 'k'), countOf(scene, 'k')];
  const scores = exactProduct(q, (index, key) => k(key, index), dk);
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
  const output = scene.heads > 1 && results.output ? concatenated(scene) : exactProduct(weights, v, keyCount);
  const projected = scene.wo ? affine(scene, output, 'o') : output;
  return { q, k, v, scores, logits, weights, output, projected };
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

/** It has no rows while the sizes that it needs do not fit. */
export function resultOf({ results, exact, fractions }: WorkedHead, name: ResultName): WorkedMatrix {
  return { values: results[name] ?? [], exact: exact[name], fractions };
}
