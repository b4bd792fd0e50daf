import type { FixedSpace, MapFacts } from '@/lib/linalg/mapFacts';
import { showValue } from '@/lib/numbers/exact';
import { formatScaled, formatVector } from '@/lib/numbers/format';
import { shifted } from '@/lib/numbers/scaled';

const NOT_SQUARE = 'none: not square';

function determinantInWords({ determinant }: MapFacts, fractions: boolean): string {
  if (!determinant) return NOT_SQUARE;
  const { value, power, exact } = determinant;
  return exact ? showValue(shifted(value, power), exact, fractions).text : formatScaled(determinant, 4);
}

/** The lines under each heading. Nothing is written as 0 unless the map loses a direction. */
export function factsInWords(facts: MapFacts, fractions: boolean): Record<string, string[]> {
  const { unit, power, rank, singularValues, resolution, fixed } = facts;
  const inputs = unit[0].length;
  const lost = inputs - rank;
  const amount = (value: number, isZero: boolean): string =>
    value !== 0 || isZero
      ? formatScaled({ value, power }, 4)
      : `less than ${formatScaled({ value: 2 * resolution, power }, 1)}`;

  function fixedInWords({ factor, directions }: FixedSpace): string {
    const vectors = directions.map((direction) => formatVector(direction, 3));
    const mixes = directions.length > 1 ? `any linear combination of ${vectors.join(', ')}` : vectors[0];
    return `${directions.length === inputs ? 'every direction' : mixes}, times ${amount(factor, directions.length <= lost)}`;
  }

  return {
    Determinant: [determinantInWords(facts, fractions)],
    Rank: [
      lost > 0 ? `${rank}, so ${lost} of ${inputs} directions ${lost === 1 ? 'is' : 'are'} lost` : `${rank}`,
    ],
    'Singular values': [singularValues.map((value, index) => amount(value, index >= rank)).join(', ')],
    'Fixed directions': fixed?.length
      ? fixed.map(fixedInWords)
      : [fixed ? 'none: it rotates every direction' : NOT_SQUARE],
  };
}
