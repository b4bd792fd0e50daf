'use client';
import { type ReactNode, useEffect } from 'react';
import { WhenReady, useIsReady } from '@/components/ui/WhenReady';
import { OLDEST_BROWSERS } from '@/lib/site/startup';
import { applySavedTheme } from '@/lib/site/theme';
import styles from './Startup.module.css';

/** Says why the page does not respond yet, and marks it as live once its scripts have taken over. */
export function Startup({ children }: { children: ReactNode }): ReactNode {
  const isReady = useIsReady();
  useEffect(() => {
    if (!isReady) return;
    // React rebuilds a page that was translated before it started, and that clears the root's attributes.
    applySavedTheme();
    document.documentElement.dataset.ready = '';
  }, [isReady]);

  return (
    <>
      <p className={`ui screen-only ${styles.oldBrowser}`}>
        This browser is too old for QKV Atlas. You can read the text, but the figures and exercises may not
        work. The oldest browsers that work are {OLDEST_BROWSERS}.
      </p>
      <WhenReady>{children}</WhenReady>
      {!isReady && (
        <p className={`ui screen-only ${styles.waiting}`}>
          <span className={styles.loading}>The controls are still loading…</span>
          <span className={styles.missing}>
            A script did not load, so the controls are off. Reload the page.
          </span>
          <noscript>The controls need JavaScript, which is turned off.</noscript>
        </p>
      )}
    </>
  );
}
