import { useSyncExternalStore } from 'react';
import { writeProgressFile } from '@/lib/progress/file';
import { type Progress, createProgressStore } from '@/lib/progress/store';
import { download } from '@/lib/site/download';

export const progress = createProgressStore(
  () => localStorage,
  Date.now,
  () => sessionStorage,
);

export function exportProgress(): void {
  download('qkv-atlas-progress.json', writeProgressFile(progress.get().entries), 'application/json');
}

let hasAskedToKeep = false;

/** Asks the browser not to evict storage. Firefox puts that to the reader, so it waits until there is work to keep. */
export function askToKeepProgress(): void {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  // It is missing over plain http, and refused where storage is blocked.
  navigator.storage?.persist?.().catch(() => {});
}

let isFollowingStorage = false;

function subscribe(listener: () => void): () => void {
  const unsubscribe = progress.subscribe(listener);
  if (!isFollowingStorage) {
    isFollowingStorage = true;
    addEventListener('storage', ({ key }) => progress.hear(key));
    // A page that comes back from the browser's history heard nothing while it was away.
    addEventListener('pageshow', progress.load);
    progress.load();
  }
  return unsubscribe;
}

/** One part of the reader's progress. The part must keep its identity while it is unchanged. */
export function useProgress<Part>(select: (all: Progress) => Part): Part {
  return useSyncExternalStore(
    subscribe,
    () => select(progress.get()),
    () => select(progress.initial),
  );
}

/** The code that was last checked in an exercise, if the reader has solved it. */
export function useSolvedCode(id = ''): string | undefined {
  return useProgress(({ entries }) =>
    entries[id]?.standing === 'open' ? undefined : entries[id]?.answer.code,
  );
}
