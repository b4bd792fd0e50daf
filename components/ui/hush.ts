// When results are kept from a screen reader, which would otherwise read out every one on a page that is still
// arriving, and every frame of a motion.
import { useSyncExternalStore } from 'react';
import { createStore } from '@/lib/site/store';

const motions = createStore<readonly symbol[]>([]);

/** Keeps results quiet, and gives a way to end that. */
export function hush(): () => void {
  const motion = Symbol();
  motions.set([...motions.get(), motion]);
  return () => motions.set(motions.get().filter((other) => other !== motion));
}

export function useIsHushed(): boolean {
  return useSyncExternalStore(
    motions.subscribe,
    () => motions.get().length > 0,
    () => true,
  );
}
