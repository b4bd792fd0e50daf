'use client';
import { type ReactNode, Suspense, useCallback, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { Guard } from '@/components/frame/Guard';
import { fitToScreen } from '@/components/frame/fitToScreen';
import { WhenReady } from '@/components/ui/WhenReady';
import { LeastType } from '@/components/ui/leastType';
import styles from './Deck.module.css';

// These three are in Deck.module.css too.
/** On anything smaller, a step keeps its size and scrolls. */
const PROJECTOR = 'screen and (min-width: 900px) and (min-height: 540px)';
/** Every step fits this at its full size, so here a figure is never shrunk. */
const LARGE_PROJECTOR = 'screen and (min-width: 1280px) and (min-height: 720px)';
/** A little over 14, since a drawing is scaled to a whole number of pixels. */
const LEAST_TYPE = 14.1;

/** The widths that figures have in a chapter. */
const WIDTHS = { text: 700, wide: 1200 };

function useMedia(query: string): boolean {
  const watch = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(
    watch,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** Scales a figure to the room that its step's words leave. */
export function Fitted({ isWide, children }: { isWide?: boolean; children: ReactNode }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  const [isSlide, isLarge] = [useMedia(PROJECTOR), useMedia(LARGE_PROJECTOR)];

  useLayoutEffect(() => {
    if (!isSlide || !room.current || !contents.current) return;
    return fitToScreen(room.current, contents.current, isWide ? WIDTHS.wide : WIDTHS.text, isLarge ? 1 : 0);
  }, [isWide, isSlide, isLarge]);

  // `data-full-screen` asks a figure for the low, wide layout that scales best, and `data-slide` asks it to show less.
  return (
    <div ref={room} className={styles.room} data-full-screen="" data-slide={isSlide ? '' : undefined}>
      <div ref={contents}>
        <Guard what="This figure">
          <LeastType value={isSlide ? LEAST_TYPE : 0}>
            <Suspense>
              <WhenReady>{children}</WhenReady>
            </Suspense>
          </LeastType>
        </Guard>
      </div>
    </div>
  );
}
