// IndexedDB, because the Cache API does not exist over plain http.
import { clear, createStore, get, keys, set } from 'idb-keyval';
import type { Origin } from '../provenance';

export interface StoredPiece {
  bytes: Uint8Array;
  origin: Origin;
}

export interface PieceCache {
  names: () => Promise<string[]>;
  get: (name: string) => Promise<StoredPiece | undefined>;
  set: (name: string, piece: StoredPiece) => Promise<void>;
  clear: () => Promise<void>;
}

/** How long storage may take over its first answer, and over any later one, which may be a large write. */
const PATIENCE_MS = { first: 3000, later: 10_000 };

/** Storage can hang without an error. For as long as an answer is overdue, it counts as empty and is not written to. */
export function impatient(cache: PieceCache, patienceMs = PATIENCE_MS): PieceCache {
  let [hasAnswered, overdue] = [false, 0];
  function ask<T>(question: () => Promise<T>, otherwise: T): Promise<T> {
    if (overdue > 0) return Promise.resolve(otherwise);
    return new Promise((resolve, reject) => {
      let isLate = false;
      const giveUp = (): void => {
        [isLate, overdue] = [true, overdue + 1];
        resolve(otherwise);
      };
      const timer = setTimeout(giveUp, hasAnswered ? patienceMs.later : patienceMs.first);
      void question()
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          [hasAnswered, overdue] = [true, overdue - Number(isLate)];
        });
    });
  }
  return {
    names: () => ask(cache.names, []),
    get: (name) => ask(() => cache.get(name), undefined),
    set: (name, piece) => ask(() => cache.set(name, piece), undefined),
    clear: () => ask(cache.clear, undefined),
  };
}

export function browserCache(): PieceCache {
  const store = createStore('qkv-atlas-weights-v1', 'pieces');
  return impatient({
    names: async () => keys<string>(store),
    get: async (name) => get<StoredPiece>(name, store),
    set: async (name, piece) => set(name, piece, store),
    clear: async () => clear(store),
  });
}
