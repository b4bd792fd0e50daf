import type Fraction from 'fraction.js';
import { ratio } from '@/lib/numbers/exact';

/** Rank and determinant by Gaussian elimination in fractions, where no tolerance is needed. */
export function eliminate(matrix: readonly (readonly Fraction[])[]): {
  rank: number;
  determinant?: Fraction;
} {
  const rows = [...matrix];
  const width = rows[0].length;
  let rank = 0;
  let product = ratio(1);
  for (let column = 0; column < width; column++) {
    const found = rows.findIndex((row, index) => index >= rank && row[column].n !== 0n);
    if (found < 0) continue;
    const pivot = rows[found];
    [rows[found], rows[rank]] = [rows[rank], pivot];
    product = product.mul(found === rank ? pivot[column] : pivot[column].neg());
    rank++;
    for (let below = rank; below < rows.length; below++) {
      const factor = rows[below][column].div(pivot[column]);
      rows[below] = rows[below].map((entry, at) => (at < column ? entry : entry.sub(factor.mul(pivot[at]))));
    }
  }
  if (rows.length !== width) return { rank };
  return { rank, determinant: rank === width ? product : ratio(0) };
}
