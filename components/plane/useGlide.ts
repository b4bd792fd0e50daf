import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { View } from '@/lib/plane/view';
import { prefersReducedMotion } from '@/lib/site/theme';

const TIMING = { duration: 200, easing: 'ease-out' };
/** A larger change of scale is shown at once. */
const LONGEST_GLIDE = 10;

/** Slides a drawing into each new view. It is drawn once, in its new place, and the browser does the motion. */
export function useGlide(drawing: RefObject<Element | null>, view: View): void {
  const last = useRef(view);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = view;
    const zoom = view.span / from.span;
    if (from === view || Math.max(zoom, 1 / zoom) > LONGEST_GLIDE || prefersReducedMotion()) return;
    const [right, down] = [view.left - from.left, from.bottom - view.bottom].map(
      (shift) => (100 * shift) / from.span,
    );
    drawing.current?.animate(
      { transform: [`translate(${right}%, ${down}%) scale(${zoom})`, 'none'] },
      TIMING,
    );
  }, [drawing, view]);
}
