import { type ReactNode, useRef } from 'react';
import { useStore, useStoreInView } from '@/components/ui/useStore';
import type { FigureModel } from '@/lib/figures/figure';
import styles from './Figure.module.css';

/** A pair of coordinates stays on one line; a phrase may wrap. */
const LONGEST_UNBROKEN = 20;

/** Gives the props that join a control to one input. Those of a number include its field's range. */
type Bind<State> = <Key extends keyof State>(
  key: Key,
) => { value: State[Key]; onChange: (value: State[Key]) => void };

export function useFigure<State>(
  figure: FigureModel<State>,
): [State, (change: Partial<State>) => void, Bind<State>] {
  const state = useStore(figure.store);
  const bind: Bind<State> = (key) => ({
    ...figure.fields[key].range,
    value: state[key],
    onChange: (value) => figure.store.set({ ...figure.store.get(), [key]: value }),
  });
  return [state, figure.update, bind];
}

/** A sentence is outside its figure's guard, so a fault here would take the page down. The figure reports it. */
function orUnknown<State>(derive: (state: State) => ReactNode, state: State): ReactNode {
  try {
    return derive(state);
  } catch {
    return '?';
  }
}

/** Makes a component that shows, inside a sentence, one of the values that follow from a figure's inputs. */
export function liveValues<State, Name extends string>(
  figure: FigureModel<State>,
  values: Record<Name, (state: State) => ReactNode>,
): (props: { of: Name }) => ReactNode {
  return function LiveValue({ of }) {
    const place = useRef<HTMLSpanElement>(null);
    const value = orUnknown(values[of], useStoreInView(figure.store, place));
    const isShort = typeof value === 'string' && value.length <= LONGEST_UNBROKEN;
    // One word is a token or a number.
    const translate = typeof value === 'string' && !value.includes(' ') ? 'no' : undefined;
    return (
      <span
        ref={place}
        translate={translate}
        className={styles.live}
        style={isShort ? { whiteSpace: 'nowrap' } : undefined}
      >
        {value}
      </span>
    );
  };
}
