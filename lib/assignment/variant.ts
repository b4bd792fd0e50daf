// A student's own numbers. Hand-ins are graded by drawing them again, so the draws here must not change.
// The second rests on the usual mistakes of headSteps.ts, so a new mistake that old scenes allow needs a new draw.
import { sum } from 'd3-array';
import { type EntryMatrix, gridValues, toEntry } from '@/lib/numbers/entry';
import { headResults, headScenes } from '@/lib/scene/results';
import { type MatrixKey, type Scene, isRole, isTokenKey, matrixAt, usedKeys } from '@/lib/scene/scene';
import { type Random, seededRandom } from '@/lib/site/random';
import type { Draw } from './assignment';
import type { HeadAssignment } from './headQuestions';
import { countPassed } from './laxness';

const FARTHEST_STEP = 2;
const DRAWS = 24;
/** A gap between two logits that still leaves the smaller a weight of 0.02. */
const FAIR_SPREAD = 4;
const MOST_TRIES = 60;
/** A large scene gets fewer tries: each takes longer, and a mistake rarely passes in every one of its many cells. */
const CELLS_CHECKED = 1500;

/** The matrices that differ from student to student: the tokens, or else Q, K and V where those are given. */
function variedKeys(scene: Scene): MatrixKey[] {
  return usedKeys(scene).filter((key) => isTokenKey(key) || isRole(key));
}

function tokensOf(scene: Scene): EntryMatrix[] {
  return variedKeys(scene).map((key) => matrixAt(scene, key));
}

function withTokens(scene: Scene, change: (tokens: EntryMatrix) => EntryMatrix): Scene {
  return {
    ...scene,
    ...Object.fromEntries(variedKeys(scene).map((key) => [key, change(matrixAt(scene, key))])),
  };
}

/** Moves each entry by a few steps of a size that suits the matrix: 1 for entries in units, 0.1 for those in tenths. */
function moved(tokens: EntryMatrix, random: Random): EntryMatrix {
  const largest = Math.max(...gridValues(tokens).flat().map(Math.abs));
  const step = Number(`1e${largest.toExponential().split('e')[1]}`);
  return tokens.map((row) =>
    row.map(({ value }) => {
      // To a thousandth of a step, so that what is shown is exact.
      const steps = Math.round(1000 * (value / step + random.integer(-FARTHEST_STEP, FARTHEST_STEP))) / 1000;
      return toEntry(Number((steps * step).toPrecision(12)));
    }),
  );
}

/** The widest gap between two logits of one query. Where it is large, softmax gives only 0 and 1. */
function spread(scene: Scene): number {
  const heads = headResults(scene).output ? headScenes(scene) : [];
  const rows = heads
    .flatMap((head) => headResults(head).logits ?? [])
    .map((row) => row.filter(Number.isFinite));
  return Math.max(0, ...rows.map((row) => Math.max(...row) - Math.min(...row)));
}

/** Of some draws, the first that gives softmax something to do, or else the nearest to that. No token is zero. */
function drawTokens(scene: Scene, random: Random, isUsable: (variant: Scene) => boolean): Scene {
  const fair = Math.max(FAIR_SPREAD, spread(scene));
  let best = { variant: scene, spread: Infinity };
  for (let draw = 0; draw < DRAWS && best.spread > fair; draw++) {
    const variant = withTokens(scene, (tokens) => moved(tokens, random));
    const tokens = gridValues(tokensOf(variant).flat());
    const isNew = String(gridValues(tokensOf(variant)[0])) !== String(gridValues(tokensOf(scene)[0]));
    if (!isNew || tokens.some((token) => !token.some(Boolean)) || !isUsable(variant)) continue;
    const found = spread(variant);
    if (found < best.spread) best = { variant, spread: found };
  }
  return best.variant;
}

function repeatedTokens(scene: Scene): number {
  return sum(tokensOf(scene), (tokens) => tokens.length - new Set(gridValues(tokens).map(String)).size);
}

/** How many mistakes pass whatever the tokens are, as the transpose of a symmetric map does. */
function alwaysPassed({ scene, ask }: HeadAssignment): number {
  const irregular = (tokens: EntryMatrix): EntryMatrix =>
    tokens.map((row, at) => row.map((_, column) => toEntry(Math.sin((at + 1) * (column + 1.7)) / 4)));
  return countPassed({ scene: withTokens(scene, irregular), ask, places: 9 });
}

/** The teacher's maps with other tokens. The second draw tries again until no two are alike and no wrong answer passes. */
export function variantOf(assignment: HeadAssignment, draw: Draw, seed: number): Scene {
  const { scene } = assignment;
  const random = seededRandom(seed);
  if (draw === 1) return drawTokens(scene, random, () => true);

  const [first, ...others] = tokensOf(scene);
  const cells = scene.heads * (first.length + others.flat().length) * (first.length + first[0].length);
  const tries = Math.min(MOST_TRIES, Math.ceil(CELLS_CHECKED / cells));
  const unavoidable = alwaysPassed(assignment);
  let best = { variant: scene, faults: Infinity };
  for (let tried = 0; tried < tries && best.faults > 0; tried++) {
    const distinct = drawTokens(scene, random, (variant) => repeatedTokens(variant) === 0);
    // Many narrow tokens cannot all differ.
    const variant = distinct === scene ? drawTokens(scene, random, () => true) : distinct;
    const faults = countPassed({ ...assignment, scene: variant }) - unavoidable;
    if (faults < best.faults) best = { variant, faults };
  }
  return best.variant;
}
