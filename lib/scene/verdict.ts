// Whether the bench's steps and its single product end at the same place, in words that rounding cannot make false.
import { type Vector, norm } from '@/lib/linalg/matrix';
import { type Exact, showValue } from '@/lib/numbers/exact';
import type { WorkedChain } from './chain';
import type { Scene } from './scene';

/** Where the entries are not fractions, a gap below this share of the vectors' length is rounding. */
const ROUNDING = 1e-11;

function written(vector: Vector, exact: readonly Exact[]): string {
  return `(${vector.map((value, index) => showValue(value, exact[index], false, 2).text).join(', ')})`;
}

export function chainVerdict(scene: Scene, chain: WorkedChain): { agrees: boolean; text: string } {
  const ends = [chain.stops[chain.stops.length - 1], chain.direct];
  const [last, direct] = ends.map(({ values }) => values[0]);
  const [exactLast, exactDirect] = ends.map(({ exact }) => direct.map((_, index) => exact(0, index)));
  const [steps, product] = [written(last, exactLast), written(direct, exactDirect)];
  if (!scene.chain.some(({ relu }) => relu)) {
    return {
      agrees: true,
      text: `The steps and the single product both end at ${product}. They agree for every input.`,
    };
  }

  const exactGaps = exactDirect.map((taken, index) => taken && exactLast[index]?.sub(taken));
  const noise = ROUNDING * Math.max(norm(last), norm(direct));
  const gaps = direct.map((value, index) =>
    Math.abs(last[index] - value) > noise ? last[index] - value : 0,
  );
  if (gaps.every((gap, index) => (exactGaps[index] ? exactGaps[index].n === 0n : gap === 0))) {
    return {
      agrees: true,
      text: `Both end at ${product} for this input, although the product leaves the ReLU out. Try another input.`,
    };
  }
  return {
    agrees: false,
    text:
      steps === product
        ? `Both end near ${product}, but the product leaves the ReLU out, and the steps differ from it by ${written(gaps, exactGaps)}.`
        : `The steps end at ${steps}, but the product, which leaves the ReLU out, ends at ${product}.`,
  };
}
