import { type RefObject, useCallback, useSyncExternalStore } from 'react';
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

const PAUSE_MS = 100;
const REVEALING = ['scroll', 'focusin'];

/** For what is drawn in `place`. On screen it follows every change; off screen it waits for a pause or a scroll. */
export function useStoreInView<T>(
  store: Omit<Store<T>, 'set'>,
  place: RefObject<Element | null>,
  pauseMs = PAUSE_MS,
): T {
  const subscribe = useCallback(
    (redraw: () => void) => {
      let pause: number | undefined;
      function catchUp(): void {
        clearTimeout(pause);
        for (const type of REVEALING) removeEventListener(type, catchUp);
        redraw();
      }
      return store.subscribe(() => {
        const { top = 0, bottom = 0 } = place.current?.getBoundingClientRect() ?? {};
        if (bottom >= 0 && top <= innerHeight) return catchUp();
        clearTimeout(pause);
        pause = window.setTimeout(catchUp, pauseMs);
        for (const type of REVEALING) addEventListener(type, catchUp);
      });
    },
    [store, place, pauseMs],
  );
  return useSyncExternalStore(subscribe, store.get, () => store.initial);
}
