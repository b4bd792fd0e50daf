import type { Job } from '../job';
import { ModelError, weightsError } from '../problem';
import type { Download, ModelInfo } from '../provenance';
import type { PieceCache, StoredPiece } from './cache';
import { isIntact } from './checksum';
import type { Inventory } from './inventory';
import { type Piece, bytesOf, totalBytes } from './pieces';
import { type Errand, downloadOf, partsOf, plan } from './plan';
import { NO_DOWNLOAD, type PieceSource, type Receive, type Transfer, type Weights } from './source';

/** What the reader has agreed to. */
export interface Consent {
  hub: boolean;
  /** Pieces of a large download. */
  pieces: readonly string[];
  /** The exact model has been too much for this device, so it is not loaded unasked even from the cache. */
  isShortOfMemory?: boolean;
}

const LARGE_DOWNLOAD_BYTES = 20e6;
/** Each piece under way is held several times over, and a phone has little room. */
const PARALLEL_DOWNLOADS = 2;

function consentError(): ModelError {
  return new ModelError({ kind: 'consent', message: 'This needs weights that are not loaded yet.' });
}

interface Arriving {
  /** One for each of the errand's pieces. */
  stored: Promise<StoredPiece[]>;
  watchers: Set<(received: number) => void>;
}

/** A published model, from the browser's cache, or else from the first source that has each piece. */
export class Library implements Weights {
  readonly model: ModelInfo;
  consent: Consent = { hub: false, pieces: [] };
  /** Why some weights could not be cached. They still work until the page is closed. */
  cacheFault?: string;

  /** Shared among requests, so that typing during a download does not start it again. */
  private arriving = new Map<string, Arriving>();
  private downloads = new AbortController();
  private unsaved = new Map<string, StoredPiece>();
  /** In the cache, but not as they should be. They count as missing, and a download overwrites them. */
  private spoilt = new Set<string>();

  constructor(
    { config }: Inventory,
    private sources: readonly PieceSource[],
    private cache: PieceCache,
  ) {
    this.model = { name: config.repository, config };
  }

  async quote(pieces: readonly Piece[]): Promise<Download> {
    if (pieces.length === 0) return NO_DOWNLOAD;
    // Offline, the site cannot say what it has. Reading will report that, if it comes to matter.
    const reachable = this.sources.map((source) => ({
      ...source,
      has: (piece: Piece) => source.has(piece).catch(() => false),
    }));
    return downloadOf(await this.plan(pieces, reachable));
  }

  async read(pieces: readonly Piece[], job: Job, receive: Receive): Promise<void> {
    if (pieces.length === 0) return;
    const { signal: cancelled } = this.downloads;
    // Asked before the cache is read, so that the question comes at once and holds no memory.
    this.requireConsent(await this.plan(pieces));
    const exactBytes = totalBytes(pieces.filter(({ isLight }) => !isLight));
    if (this.consent.isShortOfMemory && exactBytes > LARGE_DOWNLOAD_BYTES) throw consentError();
    const lacking = await this.readCached(pieces, job, receive);
    const errands = await plan(lacking, this.sources, await this.cachedNames());
    this.requireConsent(errands);
    await this.runErrands(errands, job, cancelled, receive);
  }

  /** Stops every download. The pieces that have arrived are kept. */
  cancel(): void {
    this.downloads.abort(new ModelError({ kind: 'cancelled', message: 'The download was cancelled.' }));
    this.downloads = new AbortController();
  }

  async save(name: string, stored: StoredPiece): Promise<void> {
    try {
      await this.cache.set(name, stored);
      this.unsaved.delete(name);
      this.spoilt.delete(name);
    } catch (error) {
      this.unsaved.set(name, { ...stored, bytes: stored.bytes.slice() });
      const isFull = error instanceof Error && error.name === 'QuotaExceededError';
      const cause = isFull ? 'The browser’s storage is full' : 'The browser refused to store data';
      this.cacheFault = `${cause}, so some weights were not cached and will be downloaded again next time.`;
    }
  }

  /** Tries again to cache what did not fit. */
  async saveUnsaved(): Promise<void> {
    this.cacheFault = undefined;
    for (const [name, stored] of [...this.unsaved]) await this.save(name, stored);
  }

  private async cachedNames(): Promise<Set<string>> {
    const names = await this.cache.names().catch(() => []);
    return new Set([...names.filter((name) => !this.spoilt.has(name)), ...this.unsaved.keys()]);
  }

  private async plan(pieces: readonly Piece[], sources = this.sources): Promise<Errand[]> {
    const cached = await this.cachedNames();
    return plan(
      pieces.filter(({ name }) => !cached.has(name)),
      sources,
      cached,
    );
  }

  /** Returns the pieces that are not cached. */
  private async readCached(pieces: readonly Piece[], job: Job, receive: Receive): Promise<Piece[]> {
    const names = await this.cachedNames();
    const cached = pieces.filter(({ name }) => names.has(name));
    const [lacking, total] = [new Set(pieces), totalBytes(cached)];
    let done = 0;
    for (const piece of cached) {
      job.signal?.throwIfAborted();
      const stored = await this.recall(piece);
      if (stored) receive(piece, stored.bytes, stored.origin);
      if (stored) lacking.delete(piece);
      job.onProgress?.({ phase: 'read', done: (done += bytesOf(piece)), total });
    }
    return [...lacking];
  }

  private async recall(piece: Piece): Promise<StoredPiece | undefined> {
    const stored =
      structuredClone(this.unsaved.get(piece.name)) ??
      (await this.cache.get(piece.name).catch(() => undefined));
    if (stored && isIntact(piece, stored.bytes)) return stored;
    this.spoilt.add(piece.name);
  }

  private requireConsent(errands: readonly Errand[]): void {
    const agreed = new Set(this.consent.pieces);
    const unasked = errands.filter(({ pieces }) => pieces.some(({ name }) => !agreed.has(name)));
    const isLarge = downloadOf(unasked).bytes > LARGE_DOWNLOAD_BYTES;
    if (isLarge || (downloadOf(errands).hub && !this.consent.hub)) throw consentError();
  }

  private async runErrands(
    errands: Errand[],
    job: Job,
    cancelled: AbortSignal,
    receive: Receive,
  ): Promise<void> {
    const { bytes: total } = downloadOf(errands);
    const queue = [...errands];
    const faults: unknown[] = [];
    let done = 0;
    const work = async (): Promise<void> => {
      for (let errand = queue.shift(); errand && faults.length === 0; errand = queue.shift()) {
        cancelled.throwIfAborted();
        job.signal?.throwIfAborted();
        let counted = 0;
        const count = (received: number): void => {
          done += received - counted;
          counted = received;
          if (total > 0) job.onProgress?.({ phase: 'download', done, total });
        };
        count(0);
        const arriving = this.start(errand, cancelled);
        arriving.watchers.add(count);
        const stored = await arriving.stored;
        errand.pieces.forEach((piece, index) => receive(piece, stored[index].bytes, stored[index].origin));
      }
    };
    // After a fault, what is under way may finish, so that nothing is called missing that was about to arrive.
    await Promise.all(
      Array.from({ length: PARALLEL_DOWNLOADS }, () => work().catch((fault) => faults.push(fault))),
    );
    if (faults.length > 0) throw faults[0];
  }

  private start(errand: Errand, signal: AbortSignal): Arriving {
    const key = errand.pieces.map(({ name }) => name).join();
    const known = this.arriving.get(key);
    if (known) return known;
    const watchers: Arriving['watchers'] = new Set();
    const onBytes = (received: number): void => watchers.forEach((watch) => watch(received));
    const stored = this.fetch(errand, { signal, onBytes }).finally(() => this.arriving.delete(key));
    this.arriving.set(key, { watchers, stored });
    return { watchers, stored };
  }

  private async fetch(errand: Errand, transfer: Transfer): Promise<StoredPiece[]> {
    const { pieces, fetched, source, isCached } = errand;
    // Another request, or another tab, may have fetched them since this was planned.
    const known = await Promise.all(pieces.map((piece) => this.recall(piece)));
    if (known.every((stored) => stored !== undefined)) return known;
    const whole = isCached
      ? await this.recall(fetched)
      : { bytes: await source.read(fetched, transfer), origin: source.origin };
    if (!whole) throw weightsError(`The copy of ${fetched.tensor} in this browser’s cache is damaged.`);

    const parts = partsOf(errand, whole.bytes).map((bytes, index) => {
      if (isIntact(pieces[index], bytes)) return { bytes, origin: whole.origin };
      throw weightsError(
        `The weights from ${source.name} are damaged: ${fetched.tensor} fails its checksum.`,
      );
    });
    await Promise.all(pieces.map(({ name }, index) => this.save(name, parts[index])));
    return parts;
  }
}
