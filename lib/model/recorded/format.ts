// The files of one sentence's recording, in public/recorded/. A .bin file is bare float32.
import type { Candidate, ModelInfo, Place, Token, Writing } from '../types';

/** `words.json` */
export interface RecordedWords {
  model: ModelInfo;
  tokens: Token[];
  /** In the order of the recording's variants. */
  variants: { candidates: Candidate[]; continuation: string }[];
}

export interface RecordedHead extends Place {
  /** The chance of each of the variant's candidates. */
  silenced: number[];
  writing: Pick<Writing, 'favoured' | 'opposed'>;
}

/** A `RecordedHead` for each of the variant's heads. */
export const headsFile = (variant: number): string => `heads-${variant}.json`;

/** The T rows of x, then those of q, of k and of v, then one row for each bias. The layer's own edits are not yet made. */
export const layerFile = (variant: number, layer: number): string => `layer-${variant}-${layer}.bin`;

/** Each head's [T, T] weights, from the lowest layer that the variant edits. The unedited variant has every layer. */
export const patternsFile = (variant: number): string => `patterns-${variant}.bin`;

/** The last token's query in the unedited model, a row for each layer. */
export const QUERIES_FILE = 'queries.bin';
