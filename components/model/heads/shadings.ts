// How each measure of a head is drawn in the grid of heads.
import type { Votes } from '@/lib/model/questions/votes';
import { formatFixed, formatShare, formatSigned } from '@/lib/numbers/format';
import type { Shading } from './HeadGrid';

/** For shares of attention. */
export function shareShading(valueAt: Shading['valueAt']): Shading {
  return { valueAt, extent: 1, brief: (share) => formatFixed(100 * share, 0), describe: formatShare };
}

/** Smaller than these, a change does not get the full colour, even if it is the largest. */
const NOTABLE = { probability: 0.1, logit: 0.5 };

/** For changes of a probability, by `layer.head`. */
export function probabilityShading(changes: ReadonlyMap<string, number>): Shading {
  return {
    valueAt: ({ layer, head }) => changes.get(`${layer}.${head}`),
    extent: Math.max(NOTABLE.probability, ...[...changes.values()].map(Math.abs)),
    brief: (change) => formatSigned(100 * change, 0),
    describe: (change) => `${formatSigned(100 * change, 1)} points`,
  };
}

/** For amounts of a logit, by `layer.head`. Nearly every head has some, so only the larger ones are numbered. */
export function logitShading(amounts: ReadonlyMap<string, number>): Shading {
  return {
    valueAt: ({ layer, head }) => amounts.get(`${layer}.${head}`),
    extent: Math.max(NOTABLE.logit, ...[...amounts.values()].map(Math.abs)),
    numberedFrom: 0.2,
    brief: (amount) => formatSigned(amount, Math.abs(amount) < 9.95 ? 1 : 0),
    describe: (amount) => formatSigned(amount),
  };
}

/** The colours go by the heads, whose votes the larger ones of the MLPs would wash out. */
export function voteShading({ heads, mlps }: Pick<Votes, 'heads' | 'mlps'>): Shading {
  const named = heads.flatMap((row, layer) => row.map((vote, head) => [`${layer}.${head}`, vote] as const));
  return { ...logitShading(new Map(named)), mlps };
}

/** How far each head's ablation moves a measure of the candidates, from its value with every head. */
export function ablationChanges(
  ablated: Readonly<Record<string, readonly number[]>>,
  whole: readonly number[],
  measure: (ofCandidates: readonly number[]) => number,
): Map<string, number> {
  return new Map(Object.entries(ablated).map(([name, each]) => [name, measure(each) - measure(whole)]));
}
