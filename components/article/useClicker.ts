import { useEffect, useEffectEvent } from 'react';

const MOVES: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** The browser's own controls use keys without preventing their default. */
const USES_ARROWS = 'input:not([type=checkbox]), select, textarea, [role=slider]';
const USES_PAGE_KEYS = 'input[type=range], select, textarea';

function isInUse({ key, target, defaultPrevented }: KeyboardEvent, cameByKeyboard: boolean): boolean {
  if (defaultPrevented || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof HTMLElement)) return false;
  // A clicker has only these keys, so what the mouse last touched must not keep them.
  if (key.startsWith('Page')) return cameByKeyboard && target.matches(USES_PAGE_KEYS);
  const scrolls = target.matches('[role=group]') && target.scrollWidth > target.clientWidth;
  return scrolls || target.matches(USES_ARROWS);
}

/** Calls `move` with −1 or 1 for the left and right arrows, and for the page keys that a clicker sends. */
export function useClicker(move: (by: number) => void): void {
  const onMove = useEffectEvent(move);
  useEffect(() => {
    let cameByKeyboard = true;
    function followKey(event: KeyboardEvent): void {
      if (event.key === 'Tab') cameByKeyboard = true;
      const by = MOVES[event.key];
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isModified || isInUse(event, cameByKeyboard)) return;
      event.preventDefault();
      if (!event.repeat) onMove(by);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', () => (cameByKeyboard = false), { signal, capture: true });
    addEventListener('keydown', followKey, { signal });
    return () => listening.abort();
  }, []);
}
