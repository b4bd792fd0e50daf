import { useEffect, useEffectEvent } from 'react';

const MOVES: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** The browser's own controls use keys without preventing their default. */
const USES_ARROWS = 'input:not([type=checkbox]), select, textarea, [role=slider]';
const USES_PAGE_KEYS = 'input[type=range], select, textarea';

/** Whether a control that was reached by keyboard has a use for this key. */
function isInUse({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (key.startsWith('Page')) return target.matches(USES_PAGE_KEYS);
  const scrolls = target.matches('[role=group]') && target.scrollWidth > target.clientWidth;
  return scrolls || target.matches(USES_ARROWS);
}

/** The text in a field that can be typed in, or undefined for anything else. */
function textIn(target: EventTarget | null): string | undefined {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && target.matches(':read-write') ? target.value : undefined;
}

/**
 * Calls `move` with −1 or 1 for the left and right arrows, and for the page keys. A clicker has only these keys, so
 * what a pointer last touched does not keep them, except that a field which is being typed in keeps the arrows.
 */
export function useClicker(move: (by: number) => void): void {
  const onMove = useEffectEvent(move);
  useEffect(() => {
    let cameByKeyboard = true;
    let textAtPress: string | undefined;
    let isNumberDragged = false;

    function press({ target }: PointerEvent): void {
      cameByKeyboard = false;
      textAtPress = textIn(target);
    }

    function take(event: KeyboardEvent): void {
      const by = MOVES[event.key];
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || isModified || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) onMove(by);
    }

    function takeBeforeControl(event: KeyboardEvent): void {
      if (event.key === 'Tab') cameByKeyboard = true;
      const isTyping = textIn(event.target) !== undefined && !isNumberDragged;
      if (!cameByKeyboard && !(isTyping && event.key.startsWith('Arrow'))) take(event);
    }

    const listening = new AbortController();
    const first = { signal: listening.signal, capture: true };
    addEventListener('pointerdown', press, first);
    // A drag along a cell changes its number and leaves the focus in it, but that is not typing.
    addEventListener(
      'pointerup',
      ({ target }) => (isNumberDragged = textAtPress !== undefined && textIn(target) !== textAtPress),
      first,
    );
    addEventListener('input', () => (isNumberDragged = false), first);
    addEventListener('keydown', takeBeforeControl, first);
    addEventListener('keydown', (event) => isInUse(event) || take(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
