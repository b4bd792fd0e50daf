import type { Role } from '@/lib/attention/head';
import type { Sentence } from '@/lib/attention/planeModel';
import type { Matrix, Vector } from '@/lib/linalg/matrix';

/** A matrix and its name in maths. With no `matrix`, it is the one that the reader gives. */
export interface Named {
  name: string;
  matrix?: Matrix;
  /** Its entries as they are shown, where two decimal places would not give them exactly. */
  written?: readonly (readonly string[])[];
  /** Stands under it. */
  note?: string;
}

export type NumbersFigure =
  /** Two steps beside one, on columns. The map that has no matrix is the reader's. */
  | { type: 'routes'; first: Named; second: Named; single: Named; x: Vector }
  /** The reader drags a matrix's columns. */
  | {
      type: 'map';
      /** The map to match is drawn from the start. Otherwise it appears after a check, if there is only one. */
      showsTarget?: boolean;
    }
  /** The reader places a weighted sum of arrows: a matrix's columns, or the values that attention mixes. */
  | {
      type: 'sum';
      name: string;
      /** The colour of the arrows, if it is not that of `name`. */
      tone?: Role;
      parts: readonly { name: string; vector: Vector; amount: number }[];
    }
  /** The reader moves an input and watches where a map sends it. */
  | { type: 'input'; map: Matrix; imageName: string; target?: Vector }
  /** The reader aims a query among keys. */
  | { type: 'query'; keys: Matrix; tokens: readonly string[] }
  /** The reader's row of scores, and the weights that softmax makes of it beside those of `scores`. */
  | { type: 'softmax'; scores: Vector; tokens: readonly string[] }
  /** Two tables of scores. The reader's is `left` × their matrix × `right`, with their matrix transposed if it makes keys. */
  | {
      type: 'scores';
      tokens: readonly string[];
      left: Matrix;
      right: Matrix;
      makesKeys?: boolean;
      captions: readonly [target: string, yours: string];
    }
  /** The reader's rows, drawn as one arrow a token. */
  | {
      type: 'tokens';
      role: Role;
      tokens: readonly string[];
      /** The rows are these tokens times the reader's matrix. Otherwise they are the reader's rows themselves. */
      x?: Matrix;
    }
  /** The reader's first and last column, on a strip of Q | K | V cut into heads. */
  | { type: 'strip'; width: number; heads: number }
  /** The model in the plane, with the reader's matrix for one of its maps. A second sentence is drawn under the first. */
  | { type: 'model'; role: Role; sentences: readonly Sentence[] }
  /** The reader turns the queries of a head of GPT-2, by so many degrees. */
  | { type: 'turn' };
