// A class's hand-ins last as long as the tab, so that a reload loses no paste. They never go near saved progress.
import { parseJson } from '@/lib/site/json';
import type { Arrival } from './collect';

const KEY = 'qkv-atlas:class:1';

export function recallArrivals(): Arrival[] {
  try {
    const kept = parseJson(sessionStorage.getItem(KEY) ?? '');
    return Array.isArray(kept) ? kept : [];
  } catch {
    return [];
  }
}

/** Says whether it could. It keeps all or none, so that part of a class is never taken for the whole. */
export function keepArrivals(arrivals: readonly Arrival[]): boolean {
  try {
    sessionStorage.removeItem(KEY);
    if (arrivals.length > 0) sessionStorage.setItem(KEY, JSON.stringify(arrivals));
    return true;
  } catch {
    return arrivals.length === 0;
  }
}
