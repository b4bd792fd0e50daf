'use client';
import { useEffect } from 'react';
import { sitePath } from '@/lib/site/paths';

/** Lets the page's own loading finish first. */
const DELAY_MS = 1000;

/** Saves the site for use offline, where the browser allows it: plain http has no service workers. */
export function KeepOffline(): null {
  useEffect(() => {
    if (process.env.NODE_ENV !== 'production') return;
    const timer = setTimeout(async () => {
      try {
        await navigator.serviceWorker.register(sitePath('/sw.js'));
      } catch {
        // The site works online without it.
      }
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}
