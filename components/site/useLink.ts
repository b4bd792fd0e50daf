import { useEffect, useEffectEvent } from 'react';
import { readFragment } from '@/lib/site/fragment';

/** Hands over the keys of the page's link: at first, and whenever the reader follows another. */
export function useLink(onLink: (link: URLSearchParams) => void): void {
  const follow = useEffectEvent((): void => onLink(readFragment(location.hash)));
  useEffect(() => {
    const listening = new AbortController();
    // The same link followed twice changes no hash, and is heard only as a popstate.
    for (const type of ['hashchange', 'popstate']) addEventListener(type, () => follow(), listening);
    follow();
    return () => listening.abort();
  }, []);
}
