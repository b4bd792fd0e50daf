import { type DOMAttributes, useRef } from 'react';
import { MAX_MAGNITUDE } from '@/lib/numbers/reading';
import { roundTo } from '@/lib/plane/view';

const PIXELS_PER_STEP = 6;
const KEY_SIGNS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Props that let a text box's number be dragged sideways, or stepped with the up and down keys. */
export function useScrub(value: number, onChange: (value: number) => void): DOMAttributes<HTMLInputElement> {
  const scrub = useRef<{ x: number; value: number; hasMoved: boolean }>(undefined);
  const change = (next: number): void => {
    if (next !== value && Math.abs(next) <= MAX_MAGNITUDE) onChange(next);
  };
  const stop = (): void => {
    scrub.current = undefined;
  };

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      scrub.current = { x: event.clientX, value, hasMoved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const start = scrub.current;
      if (!start) return;
      const steps = Math.trunc((event.clientX - start.x) / PIXELS_PER_STEP);
      if (steps === 0 && !start.hasMoved) return;
      start.hasMoved = true;
      // Tenths, or a hundredth of the number's size where a tenth would not show.
      const step = Math.max(0.1, 10 ** (Math.floor(Math.log10(Math.abs(start.value))) - 2));
      event.currentTarget.setSelectionRange(0, 0);
      change(roundTo(start.value + steps * step, step));
    },
    onPointerUp: stop,
    onPointerCancel: stop,
    onDragStart: (event) => event.preventDefault(),
    onKeyDown(event) {
      const sign = KEY_SIGNS[event.key];
      if (!sign) return;
      event.preventDefault();
      change(Number((value + sign * (event.shiftKey ? 0.1 : 1)).toPrecision(14)));
    },
  };
}
