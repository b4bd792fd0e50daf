// The sizes in Q = X W_Q, with tokens as rows.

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
