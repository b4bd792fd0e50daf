'use client';
import clsx from 'clsx';
import { type ReactNode, createContext, memo, use, useEffect, useMemo, useRef, useState } from 'react';
import { ToolButton } from '@/components/ui/ToolButton';
import styles from './Figure.module.css';
import { DeckStep } from './deckStep';
import { fitToScreen } from './fitToScreen';

/** The size of the stage's contents when they left the page, while they are on the full screen. */
type Size = { width: number; height: number };

export const StageContext = createContext({ isFull: false, toggle: (): void => undefined });

/** Makes all of the page but this element unreachable, and gives a way to undo that. */
function isolate(element: HTMLElement): () => void {
  const others: Element[] = [];
  for (let inner = element; inner.parentElement && inner !== document.body; inner = inner.parentElement) {
    others.push(
      ...[...inner.parentElement.children].filter((other) => other !== inner && !other.hasAttribute('inert')),
    );
  }
  others.forEach((other) => other.setAttribute('inert', ''));
  return () => others.forEach((other) => other.removeAttribute('inert'));
}

/** Something that can go full screen, by a FullScreenButton anywhere inside it. */
export function Stage({ children }: { children: ReactNode }): ReactNode {
  const screen = useRef<HTMLDivElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();

  useEffect(() => {
    if (!size || !screen.current || !contents.current) return;
    const undo = [fitToScreen(screen.current, contents.current, size.width), isolate(screen.current)];
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? setSize(undefined), {
      signal,
    });
    document.addEventListener(
      'keydown',
      (event) => event.key === 'Escape' && !document.querySelector('dialog[open]') && setSize(undefined),
      { signal },
    );
    return () => {
      listening.abort();
      undo.forEach((step) => step());
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [size]);

  const stage = useMemo(() => {
    function toggle(): void {
      if (size || !screen.current) return setSize(undefined);
      setSize({ width: screen.current.offsetWidth, height: screen.current.offsetHeight });
      // Where the browser refuses (an iPhone, some iframes), the stage still fills the window.
      screen.current.requestFullscreen?.().catch(() => undefined);
    }
    return { isFull: size !== undefined, toggle };
  }, [size]);

  return (
    <div style={{ height: size?.height }}>
      <div ref={screen} className={clsx(size && styles.screen)} data-full-screen={size ? '' : undefined}>
        <div ref={contents} data-stage="">
          <StageContext value={stage}>{children}</StageContext>
        </div>
      </div>
    </div>
  );
}

export const FullScreenButton = memo(function FullScreenButton(): ReactNode {
  const { isFull, toggle } = use(StageContext);
  // A deck goes full screen as a whole.
  if (use(DeckStep)) return null;
  return (
    <ToolButton icon={isFull ? 'close' : 'expand'} onClick={toggle}>
      {isFull ? 'Leave full screen' : 'Full screen'}
    </ToolButton>
  );
});
