// The one follower of the address. What it promises is in docs/links.md.
import { isBarePage } from './embed';
import { isLink, readFragment, withoutAside } from './fragment';
import { type Kept, boundedFragment, keep, recall } from './kept';
import type { Store } from './store';

export interface Opened<State> {
  state: State;
  /** A sentence about each part of the link that could not be used. */
  faults: readonly string[];
}

/** A part of a page whose inputs a link can hold. */
export interface AddressedPart<State> {
  /** Unique in its page. */
  id: string;
  inputs: Pick<Store<State>, 'get' | 'subscribe'>;
  read: (fragment: string) => Opened<State> | Promise<Opened<State>>;
  /** Keys that begin with `ASIDE` are kept, and left out of the address. */
  write: (state: State) => string;
  /** Puts what was read on the page. `isFirst` is false once the reader may have work of their own there. */
  show: (opened: Opened<State>, isFirst: boolean) => void;
  /** Whether a link is for this part. Without it, the part has the address to itself, and takes it back from an anchor. */
  isMeant?: (link: URLSearchParams) => boolean;
  /** The id of the element that a followed link scrolls to. */
  anchor?: string;
  /** While this holds, the address keeps the link as it came. */
  leavesAddress?: (state: State) => boolean;
  /** Called once the page shows what it should on arrival, whether or not there was anything to open. */
  onArrival?: () => void;
}

/** The line of work of each part that an entry of the browser's history belongs to. The rest of it is the router's. */
type EntryState = { lines?: Record<string, number> } | null;

/** A run of changes is written when it pauses. Writing is slow, and Safari allows only 100 writes in 30 seconds. */
const PAUSE_MS = 320;

/** An anchor's entry starts with no state, and the router reloads the page on return to one that lacks its keys. */
let routerState: EntryState = null;

/** Reports each move to another address of this page. Parts may then come and go, at entries that have no state. */
export function watchAddress(listener: () => void): () => void {
  routerState ??= history.state;
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** Keeps a part, the address and the tab's storage in step, until the function that it gives is called. */
export function followAddress<State>(current: () => AddressedPart<State>): () => void {
  const { id, inputs } = current();
  routerState ??= history.state;
  let seen = inputs.get();
  let kept: Kept | undefined;
  let line = Date.now();
  let isAddressBehind = false;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let opening: object | undefined;

  /** The entry is replaced, so Back still leaves the page. */
  function markEntry(fragment = location.hash): void {
    const lines = { ...(history.state as EntryState)?.lines, [id]: line };
    history.replaceState({ ...(history.state ?? routerState), lines }, '', fragment);
  }

  function remember(): void {
    seen = inputs.get();
    const fragment = boundedFragment(seen, current().write);
    if (fragment === undefined || (fragment === kept?.fragment && line === kept.line)) return;
    kept = { fragment, line };
    keep(id, kept);
    isAddressBehind = !current().leavesAddress?.(seen);
  }

  function rememberChange(): void {
    if (!opening && inputs.get() !== seen) remember();
  }

  function catchUp(): void {
    pause = undefined;
    rememberChange();
    if (!isAddressBehind || opening) return;
    isAddressBehind = false;
    markEntry(kept && withoutAside(kept.fragment));
    rest();
  }

  function rest(): void {
    clearTimeout(pause);
    pause = setTimeout(catchUp, PAUSE_MS);
  }

  async function open(fragment: string, isFirst: boolean): Promise<Opened<State> | undefined> {
    const ticket = (opening = {});
    const opened = await current().read(fragment);
    if (opening !== ticket) return undefined;
    current().show(opened, isFirst);
    [opening, seen] = [undefined, inputs.get()];
    return opened;
  }

  async function openLink(lineOfEntry: number | undefined, isFirst: boolean): Promise<void> {
    const { hash } = location;
    const opened = await open(hash, isFirst);
    if (!opened) return;
    line = lineOfEntry ?? Math.max(Date.now(), line + 1);
    remember();
    // The link stays as it came. A damaged one can be mended there, and is read afresh at a reload.
    isAddressBehind = false;
    if (opened.faults.length === 0 && location.hash === hash) markEntry();
    const { anchor } = current();
    if (anchor && lineOfEntry === undefined && !isBarePage())
      document.getElementById(anchor)?.scrollIntoView();
  }

  async function follow(entry: EntryState, isFirst = false): Promise<void> {
    rememberChange();
    isAddressBehind = false;
    const { isMeant, leavesAddress } = current();
    const isLinked = isLink(location.hash) && (isMeant?.(readFragment(location.hash)) ?? true);
    const lineOfEntry = entry?.lines?.[id];
    const latest = recall(id) ?? kept;
    // An entry of the latest line of work is only an earlier moment of it.
    if (isLinked && (!latest || lineOfEntry !== latest.line)) return openLink(lineOfEntry, isFirst);
    if (!latest) return;

    const isShown = latest.fragment === kept?.fragment;
    [kept, line] = [latest, latest.line];
    if (!isShown && !(await open(latest.fragment, isFirst))) return;
    isAddressBehind =
      (isLinked || !isMeant) && location.hash !== withoutAside(latest.fragment) && !leavesAddress?.(seen);
    // Not at once: the browser has yet to scroll to an anchor.
    if (isAddressBehind) rest();
  }

  const listening = new AbortController();
  const { signal } = listening;
  // Not hashchange, which misses the same link followed twice.
  addEventListener('popstate', ({ state }) => void follow(state), { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && void follow(history.state), { signal });
  addEventListener('pagehide', rememberChange, { signal });
  const unsubscribe = inputs.subscribe(() => (pause === undefined ? catchUp() : rest()));
  void follow(history.state, true).finally(() => signal.aborted || current().onArrival?.());

  return () => {
    rememberChange();
    opening = {};
    listening.abort();
    unsubscribe();
    clearTimeout(pause);
  };
}
