// Which weights gave an answer. Every answer carries this, so that a page can always say so.
import type { ModelConfig } from './config';

export type Origin = 'starter' | 'site' | 'hub' | 'file' | 'recording';

/** As published, or matrices rounded to 8 bits. */
export const PRECISIONS = ['light', 'exact'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface ModelInfo {
  /** Its name on the hub, or the file's name if it is not one that the site knows. */
  name: string;
  config: ModelConfig;
}

export interface Token {
  id: number;
  /** As in the sentence, with its leading space. */
  text: string;
  /** For an axis or a sentence of prose: no leading space, and nothing invisible. */
  label: string;
}

/** What some weights would cost to fetch. */
export interface Download {
  bytes: number;
  /** The part that only the hub has. */
  hub?: { host: string; bytes: number; pieces: string[] };
  pieces: string[];
}

export interface DownloadOffer extends Download {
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
  origins: Origin[];
  /** `light` if any rounded number was used. */
  precision: Precision;
  rounded?: RoundedRows;
}

export function provenanceOf({ model, origins, precision, rounded }: Provenance): Provenance {
  return { model, origins, precision, rounded };
}

export function isRecorded(result: Provenance | undefined): boolean {
  return Boolean(result?.origins.includes('recording'));
}
