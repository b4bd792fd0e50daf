import type { FragmentEntries } from '@/lib/site/fragment';
import { type Store, createStore } from '@/lib/site/store';
import type { Field } from './fields';

/** What the frame, a link or an embed needs of any figure. */
export interface FigureInfo {
  /** Words, never changed: links and embeds hold it. */
  id: string;
  title: string;
  reset: () => void;
  /** The inputs that differ from their start. */
  toEntries: () => FragmentEntries;
  /** Takes the inputs from a link, and gives the keys whose values could not be read. */
  load: (link: URLSearchParams) => Promise<string[]>;
}

export interface FigureModel<State> extends FigureInfo {
  store: Store<State>;
  update: (change: Partial<State>) => void;
}

export type StateOf<Model> = Model extends FigureModel<infer State> ? State : never;

/** A figure's inputs live outside React, so that the prose round it can follow them. */
export function defineFigure<State extends object>(
  id: string,
  title: string,
  fields: { [Key in keyof State]: Field<State[Key]> },
): FigureModel<State> {
  const keys = Object.keys(fields) as (keyof State & string)[];
  const initial = Object.fromEntries(keys.map((key) => [key, fields[key].initial])) as State;
  const store = createStore(initial);

  return {
    id,
    title,
    store,
    update: (change) => store.set({ ...store.get(), ...change }),
    reset: () => store.set(initial),
    toEntries: () =>
      keys
        .map((key) => [key, fields[key].write(store.get()[key])] as const)
        .filter(([key, text]) => text !== fields[key].write(initial[key])),
    async load(link) {
      const state = { ...initial };
      const unread: string[] = [];
      for (const key of keys) {
        const text = link.get(key);
        const value = text === null ? initial[key] : await fields[key].read(text);
        if (value === undefined) unread.push(key);
        else state[key] = value;
      }
      store.set(state);
      return unread;
    },
  };
}
