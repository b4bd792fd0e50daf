import { useSyncExternalStore } from 'react';
import type { Store } from '@/lib/site/store';

export function useStore<T>(store: Store<T>): T {
  return useStorePart(store, (value) => value);
}

/** Renders again only when the chosen part changes. That part must be a plain value, not a new object. */
export function useStorePart<T, Part>(store: Store<T>, choose: (value: T) => Part): Part {
  return useSyncExternalStore(
    store.subscribe,
    () => choose(store.get()),
    () => choose(store.initial),
  );
}
