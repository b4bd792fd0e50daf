import type { Opened } from '@/lib/site/address';
import { ASIDE, type FragmentEntries } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { type Store, createStore } from '@/lib/site/store';
import type { Field } from './fields';

type Fields<State> = { [Key in keyof State]: Field<State[Key]> };

export interface FigureModel<State> {
  /** Words, never changed: links and embeds hold it. */
  id: string;
  title: string;
  fields: Fields<State>;
  store: Store<State>;
  update: (change: Partial<State>) => void;
  /** Back to its start, but for these inputs. */
  reset: (except?: Partial<State>) => void;
  /** The inputs that differ from their start, with those that are put aside. */
  entriesOf: (state: State) => FragmentEntries;
  /** The present ones, for a link. */
  toEntries: () => FragmentEntries;
  read: (fragment: string) => Promise<Opened<State>>;
}

export type StateOf<Model> = Model extends FigureModel<infer State> ? State : never;

/** A figure's inputs live outside React, so that the prose round it can follow them. */
export function defineFigure<State extends object>(
  id: string,
  title: string,
  fields: Fields<State>,
): FigureModel<State> {
  const keys = Object.keys(fields) as (keyof State & string)[];
  const initial = Object.fromEntries(keys.map((key) => [key, fields[key].initial])) as State;
  const store = createStore(initial);
  const linkKey = (key: keyof State & string): string => (fields[key].isAside ? ASIDE + key : key);

  function entriesOf(state: State): FragmentEntries {
    return keys.flatMap((key) => {
      const text = fields[key].write(state[key]);
      return text === fields[key].write(initial[key]) ? [] : [[linkKey(key), text] as const];
    });
  }

  return {
    id,
    title,
    fields,
    store,
    update: (change) => store.set({ ...store.get(), ...change }),
    reset: (except) => store.set(except ? { ...initial, ...except } : initial),
    entriesOf,
    toEntries: () => entriesOf(store.get()).filter(([key]) => !key.startsWith(ASIDE)),
    async read(fragment) {
      const link = new LinkReader(fragment);
      const state = { ...initial };
      for (const key of keys) {
        const text = link.keys.get(linkKey(key));
        if (text === null) continue;
        const value = await fields[key].read(text);
        if (value === undefined) link.refuse(key, text, 'which this figure cannot take', 'its usual value');
        else state[key] = value;
      }
      return { state, faults: link.faults };
    },
  };
}
