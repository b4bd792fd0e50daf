import { createContext } from 'react';
import { isEmbedOf } from '@/lib/site/embed';
import type { FragmentEntries } from '@/lib/site/fragment';

/** How an exercise sits in its page. */
export interface Placement {
  heading?: 'h1' | 'h2' | 'h3' | 'h4';
  /** A generated problem is not linked by its own id, but by its generator's id and the keys that pick it. */
  link?: { id: string; entries: FragmentEntries };
  /** Stands above the title, in place of the name of its series. */
  kicker?: string;
  /**
   * In a `lecture` it starts blank, apart from saved progress. As `homework` it gives hints, but never its solution. In an
   * `exam` it has no check and no help. In the `review` after an exam, it has both.
   */
  setting?: 'lecture' | 'homework' | 'exam' | 'review';
}

export const PlacementContext = createContext<Placement>({});

/** Whether this page's link is about the exercise of that id. */
export function isLinkTo(id: string, link: URLSearchParams): boolean {
  return link.get('exercise') === id || isEmbedOf(id);
}
