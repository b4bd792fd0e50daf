// What the engine is asked and what it answers. A page may import it.
import type { Role } from '@/lib/attention/head';
import type { Grid } from '@/lib/linalg/grid';
import type { Edit } from './edits';
import type { Habit } from './habits';
import type { Job } from './job';
import type { Head, Shape } from './shape';

export interface Token {
  id: number;
  /** As in the sentence, with its leading space. */
  text: string;
  /** For an axis or a sentence of prose: no leading space, and nothing invisible. */
  label: string;
}

export type Origin = 'starter' | 'site' | 'hub' | 'file' | 'recording';

/** As published, or matrices rounded to 8 bits. */
export const PRECISIONS = ['light', 'exact'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface ModelInfo {
  /** Its name on the hub, or the file's name if it is not one that the site knows. */
  name: string;
  shape: Shape;
}

/** What some weights would cost to fetch. */
export interface Download {
  bytes: number;
  /** The part that only the hub has. */
  hub?: { host: string; bytes: number; pieces: string[] };
  pieces: string[];
}

export interface Offer extends Download {
  precision: Precision;
  /** What the pieces take once they are here. A light piece is smaller than the exact one that is fetched to make it. */
  keptBytes: number;
}

/** The exact model was asked for, but these tokens ran on their 8-bit rows, since only the hub has the others. */
export interface RoundedRows {
  tokens: Token[];
  download: Download;
}

export interface Provenance {
  model: ModelInfo;
  /** Where the weights behind this answer came from. */
  origins: Origin[];
  /** `light` if any rounded number was used. */
  precision: Precision;
  rounded?: RoundedRows;
}

export function isRecorded(result: Provenance | undefined): boolean {
  return Boolean(result?.origins.includes('recording'));
}

/** Which model answers. By default the exact one, unedited. */
export interface Variant {
  precision?: Precision;
  edits?: readonly Edit[];
}

export interface RunRequest extends Variant {
  texts: readonly string[];
  layer: number;
  head: Head;
  /** Go on to the next token. */
  predict?: boolean;
}

export interface Candidate extends Token {
  probability: number;
  /** Its probability without the edits. */
  unedited: number;
}

/** The likeliest tokens with the edits and without, from the likeliest with them. */
export interface Prediction {
  candidates: Candidate[];
  /** One for each token of the vocabulary. A recording does not keep them. */
  logits?: Float32Array;
}

/** How many of a prediction's first candidates are sure to be the likeliest. */
export const LIKELIEST = 20;

export type TensorName = Role | 'x' | 'scores' | 'weights' | 'output';

/** One sentence, with a row for each of its T tokens and no padding. `q`, `k` and `v` hold all heads. */
export interface SentenceResult extends Record<Role, Grid> {
  tokens: Token[];
  /** What the three maps receive: the residual stream, normalised. */
  x: Grid;
  /** Where the model has rotary positions. `q` and `k` are then as the maps gave them, and the scores are of these. */
  rotated?: Record<'q' | 'k', Grid>;
  /** The head's raw q·k, before scaling and masking, [T, T]. */
  scores: Grid;
  weights: Grid;
  /** The head's mix of values. */
  output: Grid;
  /** An empty sentence has none. */
  next?: Prediction;
}

export interface RunResult extends Provenance {
  request: RunRequest;
  sentences: SentenceResult[];
  /** What this request cost: token rows sent through a block, time in the model, and the wasm heaps afterwards. */
  work: { blockRows: number; milliseconds: number; heapBytes: number };
}

interface QueriesRequest extends Variant {
  texts: readonly string[];
  /** The last layer wanted. */
  layer: number;
  /** Which token of each sentence. */
  positions: readonly number[];
}

interface QueriesResult extends Provenance {
  /** `queries` has a row for each layer from 0. */
  sentences: { tokens: Token[]; queries: Grid }[];
}

export interface ProjectionRequest extends Variant {
  layer: number;
  /** An edit in the plane takes its plane from these. */
  texts?: readonly string[];
}

/** A layer's three maps side by side, stored (in, out), as its edits leave them. */
export interface ProjectionResult extends Provenance {
  request: ProjectionRequest;
  weight: Grid;
  bias: Float32Array;
}

/** A question about the whole model at work on the last of these texts. Any before it only gives an edit its plane. */
export interface Study extends Variant {
  texts: readonly string[];
}

/** A question about every head. */
export interface HeadsStudy extends Study {
  /** The layers above it are left out, and so their weights are not needed. */
  lastLayer?: number;
}

export interface Place {
  layer: number;
  head: number;
}

export interface NextWord extends Provenance {
  text: string;
  isEdited: boolean;
  candidates: Candidate[];
}

/** The likeliest token, again and again. */
export interface Continuation extends Provenance {
  edited: string;
  unedited: string;
}

export interface HeadSketch {
  /** Its attention weights. Those of a long sentence are pooled. */
  pattern: Grid;
  /** Missing where the sentence gives a habit nothing to do. */
  habits: Partial<Record<Habit, number>>;
}

export interface Survey extends Provenance {
  tokens: Token[];
  /** By layer, and then by head. */
  heads: HeadSketch[][];
}

/** What one head adds, at one token, to the logit of each word, above what it adds to the average word. */
export interface Writing extends Provenance, Record<'favoured' | 'opposed', (Token & { logit: number })[]> {}

/** Everything the engine can be asked, in the worker or in Node. */
interface Questions {
  run: { request: RunRequest; result: RunResult };
  queriesByLayer: { request: QueriesRequest; result: QueriesResult };
  projection: { request: ProjectionRequest; result: ProjectionResult };
  next: { request: Study; result: NextWord };
  continuation: { request: Study & { length: number }; result: Continuation };
  survey: { request: HeadsStudy; result: Survey };
  /** One token's row of attention weights in every head: a grid for each layer, with a row for each head. */
  reading: { request: HeadsStudy & { query: number }; result: Provenance & { layers: Grid[] } };
  /** The chances of some next tokens, with one head's W_V made zero. */
  silenced: {
    request: Study & Place & { words: readonly number[] };
    result: Provenance & { chances: number[] };
  };
  writing: { request: Study & Place & { query: number }; result: Writing };
  /** Fetches some tokens' float32 rows, which later runs then use. */
  exactRows: { request: { tokens: readonly Token[] }; result: Provenance };
}

export type Question = keyof Questions;
export type RequestOf<Q extends Question> = Questions[Q]['request'];
export type ResultOf<Q extends Question> = Questions[Q]['result'];

export type Ask = <Q extends Question>(question: Q, request: RequestOf<Q>, job?: Job) => Promise<ResultOf<Q>>;
