import type { Job } from '../job';
import type { Download, ModelInfo, Origin } from '../provenance';
import type { Piece } from './pieces';

/** The bytes become the receiver's own, to keep or to release. */
export type Receive = (piece: Piece, bytes: Uint8Array, origin: Origin) => void;

/** All that the engine knows of where weights come from. */
export interface Weights {
  model: ModelInfo;
  /** What reading these would fetch. Nothing is asked of the hub. */
  quote: (pieces: readonly Piece[]) => Promise<Download>;
  /** Hands over each piece as it arrives, so that they never all sit in memory twice. */
  read: (pieces: readonly Piece[], job: Job, receive: Receive) => Promise<void>;
}

export interface Transfer {
  signal?: AbortSignal;
  /** Told how many bytes have arrived so far. */
  onBytes?: (received: number) => void;
}

export const NO_DOWNLOAD: Download = { bytes: 0, pieces: [] };

/** One place on the network that serves pieces of a model. */
export interface PieceSource {
  origin: Origin;
  /** As it stands in a message. */
  name: string;
  has: (piece: Piece) => Promise<boolean>;
  read: (piece: Piece, transfer: Transfer) => Promise<Uint8Array>;
}
