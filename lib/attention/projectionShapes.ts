// The sizes in Q = X W_Q, with tokens as rows.
import { formatCount } from '@/lib/numbers/format';

export const LARGEST_SIZE = 65_536;

export interface Sizes {
  batch: number;
  tokens: number;
  dmodel: number;
  dk: number;
}

interface ProjectionShapes {
  input: readonly number[];
  weights: readonly number[];
  output: readonly number[];
  learned: number;
}

/** How many numbers training sets in a matrix and its bias. */
export function learnedNumbers(inputs: number, outputs: number, hasBias = true): number {
  return inputs * outputs + (hasBias ? outputs : 0);
}

export function projectionShapes({ batch, tokens, dmodel, dk }: Sizes, hasBias: boolean): ProjectionShapes {
  return {
    input: [batch, tokens, dmodel],
    weights: [dmodel, dk],
    output: [batch, tokens, dk],
    learned: learnedNumbers(dmodel, dk, hasBias),
  };
}

export const SIZE_RULE = `a whole number from 1 to ${formatCount(LARGEST_SIZE)}`;

/** Reads a size as typed, with or without a comma for the thousands. */
export function readSize(text: string): number | undefined {
  if (!/^\s*(\d+|\d{1,3},\d{3})\s*$/.test(text)) return undefined;
  const size = Number(text.replace(',', ''));
  return size >= 1 && size <= LARGEST_SIZE ? size : undefined;
}
