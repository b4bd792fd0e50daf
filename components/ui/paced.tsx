import {
  Component,
  type ComponentType,
  Fragment,
  type FragmentInstance,
  type ReactNode,
  type RefObject,
  createRef,
  memo,
  useCallback,
  useSyncExternalStore,
} from 'react';
import { type Part, mayDraw, watchDrags } from '@/lib/figures/pace';
import type { Store } from '@/lib/site/store';

/** Lets a drag put a component's drawing off for a few frames, or for as long as it is off screen. */
export function paced<Props extends object>(
  kind: Part['kind'],
  Contents: (props: Props) => ReactNode,
): ComponentType<Props> {
  // Only a class can decline an update and take it up later.
  class Paced extends Component<Props> implements Part {
    readonly kind = kind;
    private readonly contents = createRef<FragmentInstance>();

    boxes(): DOMRect[] {
      return this.contents.current?.getClientRects() ?? [];
    }

    catchUp(): void {
      this.forceUpdate();
    }

    override componentDidMount(): void {
      watchDrags();
    }

    override shouldComponentUpdate(): boolean {
      return mayDraw(this);
    }

    override render(): ReactNode {
      return (
        <Fragment ref={this.contents}>
          <Contents {...this.props} />
        </Fragment>
      );
    }
  }
  return memo(Paced as ComponentType<Props>);
}

/** A store's value for numbers that are drawn in `place`. While a drag puts them off, nothing is rendered. */
export function usePacedStore<T>(store: Store<T>, place: RefObject<Element | null>): T {
  const subscribe = useCallback(
    (catchUp: () => void) => {
      const part: Part = {
        kind: 'numbers',
        catchUp,
        boxes: () => [...(place.current?.getClientRects() ?? [])],
      };
      return store.subscribe(() => mayDraw(part) && catchUp());
    },
    [store, place],
  );
  return useSyncExternalStore(subscribe, store.get, () => store.initial);
}
