'use client';
import { type ReactNode, useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False in the exported HTML, and until React has taken it over. */
export function useIsReady(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

/**
 * Disables every control inside until its script has arrived, since what is entered before then would be ignored.
 * It stands round the whole page. A Suspense boundary in the exported HTML starts later, and needs one of its own.
 */
export function WhenReady({ children }: { children: ReactNode }): ReactNode {
  return (
    <fieldset role="none" className="when-ready" disabled={!useIsReady()}>
      {children}
    </fieldset>
  );
}
