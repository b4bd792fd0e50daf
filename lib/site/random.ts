import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  /** A number in [0, 1). */
  fraction: () => number;
  /** A whole number from `low` to `high`, both included. */
  integer: (low: number, high: number) => number;
  pick: <T>(options: readonly T[]) => T;
}

/** The same seed gives the same draws. Links to problems and worksheets rest on that. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  const integer = (low: number, high: number): number => uniformInt(generator, low, high);
  return {
    fraction: () => uniformFloat64(generator),
    integer,
    pick: (options) => options[integer(0, options.length - 1)],
  };
}
