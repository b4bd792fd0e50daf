'use client';
import { type ReactNode, Suspense, useLayoutEffect, useRef } from 'react';
import { Guard } from '@/components/frame/Guard';
import { fitToScreen } from '@/components/frame/fitToScreen';
import styles from './Deck.module.css';

/** As in Deck.module.css. On anything smaller, a step keeps its size and scrolls. */
const PROJECTOR = 'screen and (min-width: 900px) and (min-height: 540px)';
/** The widths that figures have in a chapter. */
const WIDTHS = { text: 700, wide: 1200 };

/** Scales a figure up or down to the room that its step's words leave. */
export function Fitted({ isWide, children }: { isWide?: boolean; children: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const contents = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const projector = matchMedia(PROJECTOR);
    let undo: (() => void) | undefined;
    function fit(): void {
      undo?.();
      if (!room.current || !contents.current) return;
      const width = isWide ? WIDTHS.wide : WIDTHS.text;
      undo = projector.matches ? fitToScreen(room.current, contents.current, width, 0) : undefined;
    }
    fit();
    projector.addEventListener('change', fit);
    return () => {
      projector.removeEventListener('change', fit);
      undo?.();
    };
  }, [isWide]);

  // `data-full-screen` asks a figure for the low, wide layout that scales best.
  return (
    <div ref={room} className={styles.room} data-full-screen="">
      <div ref={contents}>
        <Guard what="This figure">
          <Suspense>{children}</Suspense>
        </Guard>
      </div>
    </div>
  );
}
