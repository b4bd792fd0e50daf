import { useSyncExternalStore } from 'react';
import { createStore } from '@/lib/site/store';
import { prefersReducedMotion } from '@/lib/site/theme';

const motions = createStore<readonly symbol[]>([]);
const isMoving = (): boolean => motions.get().length > 0;
const onRest = (listener: () => void): (() => void) => motions.subscribe(() => isMoving() || listener());

/** Whether this render is a frame of a motion. A component that the motion does not touch is never told of it. */
export function useIsInMotion(): boolean {
  return useSyncExternalStore(onRest, isMoving, () => false);
}

/** Calls `onFrame` with a fraction that rises to 1, at once under reduced motion. Returns a way to stop it. */
export function animate(milliseconds: number, onFrame: (fraction: number) => void): () => void {
  const start = performance.now();
  const duration = prefersReducedMotion() ? 0 : milliseconds;
  const motion = Symbol();
  motions.set([...motions.get(), motion]);
  let frame = requestAnimationFrame(function step() {
    const fraction = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
    if (fraction < 1) frame = requestAnimationFrame(step);
    else stop();
    onFrame(fraction);
  });

  function stop(): void {
    cancelAnimationFrame(frame);
    motions.set(motions.get().filter((other) => other !== motion));
  }
  return stop;
}
