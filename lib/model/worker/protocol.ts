import type { ModelId } from '../config';
import type { JobProgress } from '../job';
import type { ModelProblem } from '../problem';
import type { ModelInfo } from '../provenance';
import type { Asked } from '../recorded/catalogue';
import type { Consent } from '../weights/library';

/** Fixed for a worker's life. Another model, file or hub takes a new worker, which is the only way to free a wasm heap. */
export interface Setup {
  model: ModelId;
  /** The site's `weights/` folder. */
  weightsUrl: string;
  hub: string;
  file?: File;
}

export type AnswerSource = 'model' | 'recording';

export type Reply<T> = ({ result: T } | { problem: ModelProblem }) & { cacheFault?: string };

export interface WorkerApi {
  start: (setup: Setup, onProgress: (id: number, progress: JobProgress) => void) => void;
  setConsent: (consent: Consent) => void;
  /** The result is missing if it was asked of the recordings, and they do not have it. */
  ask: (id: number, asked: Asked, source: AnswerSource) => Promise<Reply<unknown>>;
  /** Checks a file's header without putting it to use. */
  examine: (file: File) => Promise<Reply<ModelInfo | undefined>>;
  /** Says that nobody waits for this request any more. */
  drop: (id: number) => void;
  cancelDownloads: () => void;
  /** Returns the fault, if it remains. */
  retryCaching: () => Promise<string | undefined>;
  cachedBytes: () => Promise<number>;
  clearCache: () => Promise<void>;
  ping: () => void;
}
