// Each exercise has a storage key of its own, and is read again just before it is written.
// So two tabs cannot overwrite each other's work, and damage to one entry leaves the rest alone.
import { parseJson } from '@/lib/site/json';
import { type Store, createStore } from '@/lib/site/store';
import { mergeEntries } from './drafts';
import {
  BLANK_ENTRY,
  PROGRESS_VERSION,
  type ProgressEntries,
  type ProgressEntry,
  entryFrom,
  isNewerFormat,
} from './entry';
import { readProgressFile, writeProgressFile } from './file';

const ENTRY_PREFIX = 'qkv-atlas:progress:';
const ASIDE_PREFIX = 'qkv-atlas:set-aside:';
const UNSAVED_KEY = 'qkv-atlas:unsaved';
const PROBE_KEY = 'qkv-atlas:probe';
/** An entry whose draft is only the reader's place among the practice problems. An earlier place is no work. */
const PLACE_ID = /^practice(-[a-z]+)?$/;
/** An import in another tab comes as one event for each entry. */
const GATHERING_MILLISECONDS = 50;

/** Saved text that could not be used. */
interface SetAside {
  key: string;
  id: string;
  reason: 'damaged' | 'newer';
  text: string;
}

export interface Progress {
  entries: ProgressEntries;
  setAside: readonly SetAside[];
  /** False where storage is blocked or full. Work then lasts until the tab is closed, at best. */
  canSave: boolean;
}

export interface ProgressStore extends Omit<Store<Progress>, 'set'> {
  /** Reads all of storage. */
  load: () => void;
  /** Takes note that another tab has written this key, or with `null` has cleared them all. */
  hear: (key: string | null) => void;
  update: (id: string, change: (entry: ProgressEntry) => ProgressEntry) => void;
  /** Saves all of them or, if storage refuses any, none. Says which it was. */
  merge: (entries: ProgressEntries) => boolean;
  /** Forgets every entry. What was set aside stays. */
  reset: () => void;
  discardSetAside: () => void;
}

function readEntry(text: string): ProgressEntry | undefined {
  const value = parseJson(text);
  return (value as { version?: unknown } | undefined)?.version === PROGRESS_VERSION
    ? entryFrom(value)
    : undefined;
}

function keysOf(storage: Storage, prefix: string): string[] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
  return keys.filter((key) => key.startsWith(prefix));
}

function describe(key: string, text: string): SetAside {
  return { key, id: key.split(':')[2], reason: isNewerFormat(parseJson(text)) ? 'newer' : 'damaged', text };
}

/**
 * `open` gives the storage. It may throw, as `localStorage` does where it is blocked.
 * `openSpare` gives the tab's own storage, which has room of its own. What the first refuses outlives a reload there.
 */
export function createProgressStore(
  open: () => Storage,
  now: () => number = Date.now,
  openSpare?: () => Storage,
): ProgressStore {
  const state = createStore<Progress>({ entries: {}, setAside: [], canSave: true });
  /** Work that storage refused. It is offered again with the next change. */
  const unsaved = new Map<string, ProgressEntry>();
  /** Keys that other tabs have written, and that are still to be read. */
  const heard = new Set<string>();

  function succeeds(act: (storage: Storage) => void, openIt = open): boolean {
    try {
      act(openIt());
      return true;
    } catch {
      return false;
    }
  }

  /** Offers storage all that it has refused so far, and leaves in the spare storage what it refuses again. */
  function saveUnsaved(): void {
    for (const held of unsaved.keys())
      if (succeeds((storage) => save(storage, held, current(held)))) unsaved.delete(held);
    const keep = (spare: Storage): void => {
      if (unsaved.size === 0) spare.removeItem(UNSAVED_KEY);
      else spare.setItem(UNSAVED_KEY, writeProgressFile(Object.fromEntries(unsaved)));
    };
    if (openSpare) succeeds(keep, openSpare);
  }

  function recoverUnsaved(spare: Storage): void {
    const read = readProgressFile(spare.getItem(UNSAVED_KEY) ?? '');
    if ('problem' in read) return;
    for (const [id, entry] of Object.entries(read.entries)) unsaved.set(id, entry);
    saveUnsaved();
  }

  /** Copies before it removes, so that a full storage loses nothing. */
  function moveAside(storage: Storage, key: string, text: string): void {
    let stamp = now();
    const place = (): string => `${ASIDE_PREFIX}${key.slice(ENTRY_PREFIX.length)}:${stamp}`;
    while (storage.getItem(place()) !== null) stamp++;
    storage.setItem(place(), text);
    storage.removeItem(key);
  }

  function load(): void {
    if (openSpare && state.get() === state.initial) succeeds(recoverUnsaved, openSpare);
    const entries: Record<string, ProgressEntry> = {};
    const setAside: SetAside[] = [];
    const isReadable = succeeds((storage) => {
      for (const key of keysOf(storage, ENTRY_PREFIX)) {
        const text = storage.getItem(key);
        if (text === null) continue;
        const entry = readEntry(text);
        if (entry) entries[key.slice(ENTRY_PREFIX.length)] = entry;
        else if (!succeeds(() => moveAside(storage, key, text))) setAside.push(describe(key, text));
      }
      for (const key of keysOf(storage, ASIDE_PREFIX))
        setAside.push(describe(key, storage.getItem(key) ?? ''));
    });
    const previous = state.get().entries;
    for (const [id, entry] of Object.entries(entries)) {
      // An entry that has not changed keeps its identity, so that its exercise is not drawn again.
      if (JSON.stringify(previous[id]) === JSON.stringify(entry)) entries[id] = previous[id];
    }
    const canSave =
      isReadable && unsaved.size === 0 && (state.get() === state.initial ? hasRoom() : state.get().canSave);
    state.set({ entries: { ...entries, ...Object.fromEntries(unsaved) }, setAside, canSave });
  }

  function readHeard(): void {
    const keys = [...heard];
    heard.clear();
    const ids = keys.map((key) => key.slice(ENTRY_PREFIX.length));
    if (keys.some((key) => !key.startsWith(ENTRY_PREFIX)) || ids.some(isUnreadable)) return load();
    const entries = { ...state.get().entries };
    for (const id of ids) {
      if (unsaved.has(id) || storedText(id) !== null) entries[id] = current(id);
      else delete entries[id];
    }
    state.set({ ...state.get(), entries });
  }

  function hear(key: string | null): void {
    if (key !== null && !key.startsWith(ENTRY_PREFIX) && !key.startsWith(ASIDE_PREFIX)) return;
    if (heard.size === 0) setTimeout(readHeard, GATHERING_MILLISECONDS);
    heard.add(key ?? '');
  }

  /** Tried only on the first load. After that, the writes themselves tell. */
  function hasRoom(): boolean {
    return succeeds((storage) => {
      storage.setItem(PROBE_KEY, ' '.repeat(200));
      storage.removeItem(PROBE_KEY);
    });
  }

  function storedText(id: string): string | null {
    try {
      return open().getItem(ENTRY_PREFIX + id);
    } catch {
      return null;
    }
  }

  function stored(id: string): ProgressEntry | undefined {
    const text = storedText(id);
    return text === null ? undefined : readEntry(text);
  }

  /** The exercise as it stands now, with whatever another tab has done to it. */
  function current(id: string): ProgressEntry {
    const [held, saved] = [unsaved.get(id), stored(id)];
    return held && saved && saved.updated > held.updated
      ? mergeEntries(held, saved)
      : (held ?? saved ?? BLANK_ENTRY);
  }

  function isUnreadable(id: string): boolean {
    return storedText(id) !== null && !stored(id);
  }

  function save(storage: Storage, id: string, entry: ProgressEntry): void {
    const key = ENTRY_PREFIX + id;
    if (isUnreadable(id)) moveAside(storage, key, storage.getItem(key) ?? '');
    storage.setItem(key, JSON.stringify({ version: PROGRESS_VERSION, ...entry }));
  }

  function update(id: string, change: (entry: ProgressEntry) => ProgressEntry): void {
    const needsNotice = isUnreadable(id);
    const before = current(id);
    // Another computer's clock may have been ahead.
    const entry = { ...change(before), updated: Math.max(now(), before.updated) };
    unsaved.set(id, entry);
    saveUnsaved();
    state.set({
      ...state.get(),
      entries: { ...state.get().entries, [id]: entry },
      canSave: unsaved.size === 0,
    });
    if (needsNotice) load();
  }

  function merge(entries: ProgressEntries): boolean {
    // Sets aside what is unreadable, so that undoing cannot put it back.
    load();
    const replaced: [key: string, text: string | null][] = [];
    const isSaved = succeeds((storage) => {
      for (const [id, incoming] of Object.entries(entries)) {
        const [merged, text] = [mergeEntries(current(id), incoming), storedText(id)];
        save(storage, id, PLACE_ID.test(id) ? { ...merged, others: undefined } : merged);
        replaced.push([ENTRY_PREFIX + id, text]);
      }
    });
    if (isSaved) Object.keys(entries).forEach((id) => unsaved.delete(id));
    // Backwards, so that storage passes only through states that it has held.
    else
      for (const [key, text] of replaced.reverse())
        succeeds((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
    if (isSaved) saveUnsaved();
    load();
    return isSaved;
  }

  function remove(keys: readonly string[]): void {
    succeeds((storage) => keys.forEach((key) => storage.removeItem(key)));
    load();
  }

  return {
    initial: state.initial,
    get: state.get,
    subscribe: state.subscribe,
    load,
    hear,
    update,
    merge,
    reset() {
      unsaved.clear();
      saveUnsaved();
      load();
      remove(Object.keys(state.get().entries).map((id) => ENTRY_PREFIX + id));
    },
    discardSetAside: () => remove(state.get().setAside.map(({ key }) => key)),
  };
}
