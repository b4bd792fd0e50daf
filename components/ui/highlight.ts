// What the reader is pointing at, shared by prose, matrices and arrows. A key such as `wq` also lights `wq.1`.
import { createStore } from '@/lib/site/store';
import { useStorePart } from './useStore';

const pointedAt = createStore<string | undefined>(undefined);

export function useIsLit(key: string | undefined): boolean {
  return useStorePart(
    pointedAt,
    (lit) => key !== undefined && lit !== undefined && (key === lit || key.startsWith(`${lit}.`)),
  );
}

type Handlers = Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void>;

/** Props that make an element light `key` while it is pointed at or focused. */
export function lightsUp(key: string | undefined): Partial<Handlers> {
  if (key === undefined) return {};
  const on = (): void => pointedAt.set(key);
  const off = (): void => {
    if (pointedAt.get() === key) pointedAt.set(undefined);
  };
  return { onPointerEnter: on, onPointerLeave: off, onFocus: on, onBlur: off };
}
