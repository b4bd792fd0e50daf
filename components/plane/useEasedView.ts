import { useEffect, useEffectEvent, useState } from 'react';
import { animate } from '@/components/ui/animate';
import type { View } from '@/lib/plane/view';

/** Glides to each new view. It holds still during a drag, or the plane would slide away under the finger. */
export function useEasedView(target: View, isHeld: boolean): View {
  const [shown, setShown] = useState(target);
  const current = useEffectEvent(() => shown);
  const { left, bottom, span } = target;

  useEffect(() => {
    const from = current();
    if (isHeld || (from.left === left && from.bottom === bottom && from.span === span)) return;
    const isLeap = span > 10 * from.span || from.span > 10 * span;
    return animate(isLeap ? 0 : 180, (fraction) => {
      const rest = (1 - fraction) ** 2;
      const ease = (start: number, end: number): number => end + (start - end) * rest;
      setShown({
        left: ease(from.left, left),
        bottom: ease(from.bottom, bottom),
        span: ease(from.span, span),
      });
    });
  }, [left, bottom, span, isHeld]);

  return shown;
}
