import { use, useState } from 'react';
import { useAddress } from '@/components/frame/useAddress';
import { useStore } from '@/components/ui/useStore';
import { draftEntries, draftFromLink } from '@/lib/exercises/link';
import { BLANK_ENTRY, type ProgressEntry } from '@/lib/progress/entry';
import { writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { createStore } from '@/lib/site/store';
import { PlacementContext, isLinkTo } from './placement';

interface LinkedEntry {
  linked: ProgressEntry | undefined;
  setLinked: (change: (entry: ProgressEntry | undefined) => ProgressEntry | undefined) => void;
  linkFaults: readonly string[];
}

/** In a lecture a draft is not kept even for the tab, or a rehearsal's answer would be shown to the class. */
const UNWATCHED = createStore<ProgressEntry | undefined>(undefined);

/** The draft that this page's link brings for an exercise. It is worked on apart from the saved one. */
export function useLinkedEntry(id: string): LinkedEntry {
  const [store] = useState(() => createStore<ProgressEntry | undefined>(undefined));
  const [linkFaults, setLinkFaults] = useState<readonly string[]>([]);
  const { link: ownLink, setting } = use(PlacementContext);
  const { id: linkId, entries } = ownLink ?? { id, entries: [] };
  useAddress({
    id,
    anchor: linkId,
    inputs: setting === 'lecture' ? UNWATCHED : store,
    isMeant: (link) => isLinkTo(linkId, link) && entries.every(([key, value]) => link.get(key) === value),
    read(fragment) {
      const link = new LinkReader(fragment);
      const draft = draftFromLink(link.keys);
      // A generated problem's link is read, and reported on, by its generator.
      return { state: draft && { ...BLANK_ENTRY, draft }, faults: linkId === id ? link.faults : [] };
    },
    write: (entry) => writeFragment([['exercise', linkId], ...entries, ...draftEntries(entry?.draft ?? {})]),
    show({ state, faults }) {
      store.set(state);
      setLinkFaults(faults);
    },
    leavesAddress: (entry) => entry !== undefined,
  });
  return { linked: useStore(store), setLinked: (change) => store.set(change(store.get())), linkFaults };
}
