import { prefersReducedMotion } from '@/lib/site/theme';
import { hush } from './hush';

/** Calls `onFrame` with a fraction that rises to 1, at once under reduced motion. Returns a way to stop it. */
export function animate(milliseconds: number, onFrame: (fraction: number) => void): () => void {
  const start = performance.now();
  const duration = prefersReducedMotion() ? 0 : milliseconds;
  const endHush = hush();
  let frame = requestAnimationFrame(function step() {
    const fraction = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
    if (fraction < 1) frame = requestAnimationFrame(step);
    else endHush();
    onFrame(fraction);
  });
  return () => {
    cancelAnimationFrame(frame);
    endHush();
  };
}
