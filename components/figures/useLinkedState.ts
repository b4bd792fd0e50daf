import { useEffect, useState } from 'react';
import type { FigureInfo } from '@/lib/figures/figure';
import { isEmbedOf } from '@/lib/site/embed';
import { readFragment } from '@/lib/site/fragment';

/** Opens the figure as a link describes it, and gives the link's keys that could not be read. */
export function useLinkedState(figure: FigureInfo): string[] {
  const [unread, setUnread] = useState<string[]>([]);
  useEffect(() => {
    function follow(): void {
      const link = readFragment(location.hash);
      const isNamed = link.get('figure') === figure.id;
      if (isNamed || isEmbedOf(figure.id)) void figure.load(link).then(setUnread);
      if (isNamed) document.getElementById(`figure-${figure.id}`)?.scrollIntoView();
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [figure]);
  return unread;
}
