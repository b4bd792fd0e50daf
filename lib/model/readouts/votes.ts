import { sum } from 'd3-array';
import { rowOf } from '@/lib/linalg/grid';
import type { HeadIndex } from '../heads';
import type { Votes } from '../questions/votes';

/** Every head that has a value, from the largest value to the smallest. */
export function rankHeads(
  values: readonly (readonly (number | undefined)[])[],
): (HeadIndex & { value: number })[] {
  return values
    .flatMap((row, layer) =>
      row.flatMap((value, head) => (value === undefined ? [] : { layer, head, value })),
    )
    .sort((a, b) => b.value - a.value);
}

/** What the last token takes from one token, or from all those that have no row of their own. */
export interface VotePart {
  positions: number[];
  weight: number;
  vote: number;
}

/** A head's vote, split over the tokens. Of a long sentence, the tokens that matter least share the last row. */
export function splitVote(votes: Votes, { layer, head }: HeadIndex, mostRows: number): VotePart[] {
  const [weights, byToken] = [votes.weights, votes.byToken].map((grids) => rowOf(grids[layer], head));
  const partOf = (positions: number[]): VotePart => ({
    positions,
    weight: sum(positions, (at) => weights[at]),
    vote: sum(positions, (at) => byToken[at]),
  });
  const all = [...weights.keys()];
  if (all.length <= mostRows) return all.map((at) => partOf([at]));

  const size = sum(byToken, Math.abs) || 1;
  const importance = (at: number): number => Math.max(weights[at], Math.abs(byToken[at]) / size);
  const kept = all.toSorted((a, b) => importance(b) - importance(a)).slice(0, mostRows - 1);
  return [...kept.sort((a, b) => a - b).map((at) => [at]), all.filter((at) => !kept.includes(at))].map(
    partOf,
  );
}
