import type { Progress } from '../job';
import type { Problem } from '../problem';
import type { ModelInfo, Question, RequestOf, ResultOf } from '../types';
import type { Consent } from '../weights/library';

/** Fixed for a worker's life. Another file or hub takes a new worker, which also frees the wasm heap. */
export interface Setup {
  /** The site's `weights/` folder. */
  weightsUrl: string;
  hub: string;
  file?: File;
}

export type Reply<T> = ({ result: T } | { problem: Problem }) & { cacheFault?: string };

export interface WorkerApi {
  start: (setup: Setup, onProgress: (id: number, progress: Progress) => void) => void;
  setConsent: (consent: Consent) => void;
  ask: <Q extends Question>(id: number, question: Q, request: RequestOf<Q>) => Promise<Reply<ResultOf<Q>>>;
  /** Checks a file's header without putting it to use. */
  examine: (file: File) => Promise<Reply<ModelInfo>>;
  /** Says that nobody waits for this request any more. */
  drop: (id: number) => void;
  cancelDownloads: () => void;
  /** Returns the fault, if it remains. */
  retryCaching: () => Promise<string | undefined>;
  cachedBytes: () => Promise<number>;
  clearCache: () => Promise<void>;
  ping: () => void;
}
