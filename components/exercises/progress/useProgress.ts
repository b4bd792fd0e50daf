import { useSyncExternalStore } from 'react';
import { type Progress, createProgressStore } from '@/lib/progress/store';

export const progress = createProgressStore(() => localStorage);

let isFollowingStorage = false;

function subscribe(listener: () => void): () => void {
  const unsubscribe = progress.subscribe(listener);
  if (!isFollowingStorage) {
    isFollowingStorage = true;
    addEventListener('storage', progress.load);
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
