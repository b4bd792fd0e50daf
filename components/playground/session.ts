// The scene on the page, with its undo history and the last thing that the reader was told.
import { flushSync } from 'react-dom';
import { useStorePart } from '@/components/ui/useStore';
import type { PasteEffect } from '@/lib/scene/paste/place';
import { MAP_KEYS, OPENING_SCENE, type Scene } from '@/lib/scene/scene';
import { type History, record, redo, startHistory, undo } from '@/lib/site/history';
import { createStore } from '@/lib/site/store';

export interface Trouble {
  title: string;
  causes: readonly string[];
}

interface Session {
  history: History<Scene>;
  /** Counts the changes that come from outside the cells. Each of them clears half-typed text. */
  edition: number;
  /** A line about what was just opened. It lasts until the next change. */
  note?: string;
  /** The note is out of date, and only holds its place. */
  isNoteStale?: boolean;
  trouble?: Trouble;
  /** The reader has entered maps, so the page cannot know which convention they were written in. */
  hasOwnMaps?: boolean;
}

export const session = createStore<Session>({ history: startHistory(OPENING_SCENE), edition: 0 });

/** One part of the session. A component that takes no more than it shows stands still during a drag. */
export function useSession<Part>(choose: (session: Session) => Part): Part {
  return useStorePart(session, choose);
}

export function useScene<Part>(choose: (scene: Scene) => Part): Part {
  return useSession(({ history }) => choose(history.present));
}

export function currentScene(): Scene {
  return session.get().history.present;
}

function ownsMapsOf(next: Scene): boolean {
  const {
    history: { present },
    hasOwnMaps = false,
  } = session.get();
  return hasOwnMaps || (next.conv === present.conv && MAP_KEYS.some((key) => next[key] !== present[key]));
}

/** Changes that share a `run`, such as the moves of one drag, are undone together. */
export function edit(change: (scene: Scene) => Scene, run?: string): void {
  const { history, edition, note, trouble } = session.get();
  // Taking a message away in the middle of a run would move the figure under the pointer.
  const told = run === undefined ? {} : { note, isNoteStale: true, trouble };
  const mark = run === undefined ? undefined : { name: run, at: performance.now() };
  const next = change(history.present);
  session.set({ history: record(history, next, mark), edition, hasOwnMaps: ownsMapsOf(next), ...told });
}

/** The cells are made afresh, so the focus is handed to the new cell of the same name. */
export function replace(
  history: History<Scene>,
  told: Pick<Session, 'note' | 'trouble' | 'hasOwnMaps'> = {},
): void {
  const focused = document.activeElement;
  const { edition, hasOwnMaps } = session.get();
  flushSync(() => session.set({ history, edition: edition + 1, hasOwnMaps, ...told }));
  if (!focused || focused.isConnected) return;
  const name = CSS.escape(focused.getAttribute('aria-label') ?? '');
  document.querySelector<HTMLElement>(`input[aria-label="${name}"]`)?.focus({ preventScroll: true });
}

export function tell(trouble: Trouble | undefined): void {
  session.set({ ...session.get(), trouble });
}

/** `isOwn` tells the reader's own numbers from an example's. */
export function place(placement: PasteEffect, { isOwn = false } = {}): void {
  if ('refusal' in placement) return tell({ title: 'Nothing was changed.', causes: [placement.refusal] });
  const { history } = session.get();
  const next = placement.change(history.present);
  replace(record(history, next), { note: placement.note, hasOwnMaps: isOwn && ownsMapsOf(next) });
}

export function travel(direction: 'undo' | 'redo'): void {
  const { history } = session.get();
  const next = (direction === 'undo' ? undo : redo)(history);
  if (next !== history) replace(next);
}
