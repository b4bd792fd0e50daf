// How the measures of a head are named and drawn.
import type { Ablation } from '@/lib/model/questions/ablation';
import type { Behaviour } from '@/lib/model/readouts/behaviours';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import type { Shading } from './HeadGrid';

export const BEHAVIOUR_WORDS: Record<Behaviour, { name: string; rule: string; target: string }> = {
  previous: {
    name: 'Previous token',
    rule: 'Each token attends to the token just before it.',
    target: 'goes to the token just before',
  },
  duplicate: {
    name: 'Duplicate',
    rule: 'A token that has appeared before attends to its earlier copy.',
    target: 'of a repeated token goes to an earlier copy',
  },
  induction: {
    name: 'Induction',
    rule: 'A token that has appeared before attends to the token that followed it then, which is likely to come next.',
    target: 'of a repeated token goes to what followed an earlier copy',
  },
};

/** For shares of attention. */
export function shareShading(valueAt: Shading['valueAt']): Shading {
  return { valueAt, extent: 1, brief: (share) => formatFixed(100 * share, 0), describe: formatShare };
}

/** Below this, a change of chance is too small to get the full colour, even if it is the largest. */
const NOTABLE_MOVE = 0.1;

/** How far each head's ablation moves the probability of the candidate at `index`, from `unablated`. */
export function ablationShading(
  probabilities: Ablation['probabilities'],
  index: number,
  unablated: number,
): Shading {
  const moves = new Map(Object.entries(probabilities).map(([name, each]) => [name, each[index] - unablated]));
  const points = (move: number, decimals: number): string =>
    `${move > 0 ? '+' : ''}${formatFixed(100 * move, decimals)}`;
  return {
    valueAt: ({ layer, head }) => moves.get(`${layer}.${head}`),
    extent: Math.max(NOTABLE_MOVE, ...[...moves.values()].map(Math.abs)),
    brief: (move) => points(move, 0),
    describe: (move) => `${points(move, 1)} points`,
  };
}
