// For small things that the site can do without. A browser that blocks storage throws at the mere mention of it.
type StorageName = 'localStorage' | 'sessionStorage';

export function readStored(area: StorageName, key: string): string | undefined {
  try {
    return globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. Says whether it could: storage may be blocked or full. */
export function writeStored(area: StorageName, key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
