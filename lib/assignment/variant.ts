// A student's own numbers. Hand-ins are graded by drawing them again, so the draws here must not change.
import { type Grid, gridValues, toEntry } from '@/lib/numbers/entry';
import { headResults } from '@/lib/scene/results';
import type { Scene } from '@/lib/scene/scene';
import { type Random, seededRandom } from '@/lib/site/random';

const FARTHEST_STEP = 2;
const DRAWS = 24;
/** A gap between two logits that still leaves the smaller a weight of 0.02. */
const FAIR_SPREAD = 4;

/** Moves each entry by a few steps of a size that suits the matrix: 1 for entries in units, 0.1 for those in tenths. */
function moved(tokens: Grid, random: Random): Grid {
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
  const rows = (headResults(scene).logits ?? []).map((row) => row.filter(Number.isFinite));
  return Math.max(0, ...rows.map((row) => Math.max(...row) - Math.min(...row)));
}

/** The teacher's maps with other tokens, none of them zero, that give softmax something to do. */
export function variantOf(scene: Scene, seed: number): Scene {
  const random = seededRandom(seed);
  const fair = Math.max(FAIR_SPREAD, spread(scene));
  let best = { variant: scene, spread: Infinity };
  for (let draw = 0; draw < DRAWS && best.spread > fair; draw++) {
    const variant = {
      ...scene,
      x: moved(scene.x, random),
      memory: scene.memory && moved(scene.memory, random),
    };
    const tokens = gridValues([...variant.x, ...(variant.memory ?? [])]);
    const isNew = String(gridValues(variant.x)) !== String(gridValues(scene.x));
    if (!isNew || tokens.some((token) => !token.some(Boolean))) continue;
    const found = spread(variant);
    if (found < best.spread) best = { variant, spread: found };
  }
  return best.variant;
}
