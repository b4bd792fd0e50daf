// A class lasts as long as the tab, so that a reload loses nothing. It never goes near saved progress.
import { createStore, del, delMany, get, keys, set } from 'idb-keyval';
import { isRecord, parseJson } from '@/lib/site/json';
import { writeStored } from '@/lib/site/storage';
import type { Arrival } from './collect';
import type { GradebookFile } from './gradebook/gradebook';
import type { Pairs } from './gradebook/match';

/** All that a teacher has brought and chosen. */
export interface Brought {
  arrivals: readonly Arrival[];
  /** The link of the assignment to grade. */
  wanted?: string;
  gradebook?: GradebookFile;
  pairs?: Pairs;
}

/**
 * A class that is too large for the tab's storage goes to IndexedDB, under a name that only this tab has. No other tab
 * shows it, but it outlives the tab, so the page says that it is there.
 */
export type StorageKind = 'tab' | 'database' | 'nowhere';

const KEY = 'qkv-atlas:class:1';
const NAME_KEY = 'qkv-atlas:large-class';

let store: ReturnType<typeof createStore> | undefined;
const database = (): ReturnType<typeof createStore> =>
  (store ??= createStore('qkv-atlas-classes-v1', 'classes'));

function isEmpty({ arrivals, gradebook }: Brought): boolean {
  return arrivals.length === 0 && !gradebook;
}

export async function recallClass(): Promise<{ brought: Brought; place: StorageKind }> {
  try {
    const [text, name] = [KEY, NAME_KEY].map((key) => sessionStorage.getItem(key));
    const kept = parseJson(text ?? (name && (await get<string>(name, database()))) ?? '');
    // The first release kept the arrivals alone.
    const brought = Array.isArray(kept) ? { arrivals: kept } : kept;
    if (isRecord(brought) && Array.isArray(brought.arrivals))
      return { brought: { ...brought, arrivals: brought.arrivals }, place: text ? 'tab' : 'database' };
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  return { brought: { arrivals: [] }, place: 'tab' };
}

/** Says where it could. It keeps all or none, so that part of a class is never taken for the whole. */
export async function keepClass(brought: Brought): Promise<StorageKind> {
  try {
    const text = JSON.stringify(brought);
    const name = sessionStorage.getItem(NAME_KEY);
    if (isEmpty(brought)) sessionStorage.removeItem(KEY);
    if (isEmpty(brought) || writeStored('sessionStorage', KEY, text)) {
      sessionStorage.removeItem(NAME_KEY);
      if (name) await del(name, database());
      return 'tab';
    }
    const own = name ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    try {
      await set(own, text, database());
    } finally {
      sessionStorage.removeItem(KEY);
      sessionStorage.removeItem(NAME_KEY);
    }
    sessionStorage.setItem(NAME_KEY, own);
    return 'database';
  } catch {
    return isEmpty(brought) ? 'tab' : 'nowhere';
  }
}

/** The names of the large classes that other tabs have left in this browser. */
export async function othersKept(): Promise<string[]> {
  try {
    const names = await keys<string>(database());
    return names.filter((name) => name !== sessionStorage.getItem(NAME_KEY));
  } catch {
    return [];
  }
}

export async function clearOthers(): Promise<void> {
  await delMany(await othersKept(), database());
}
