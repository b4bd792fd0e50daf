import type { ReactNode } from 'react';
import { isBarePage } from '@/lib/site/embed';
import { Notice } from './Notice';

/** The page may already have scrolled to the linked part, and a notice that appears above it would be out of view. */
function bringIntoView(notice: HTMLElement | null): void {
  if (!isBarePage()) notice?.scrollIntoView({ block: 'nearest' });
}

/** What was wrong with the link that opened a page or one of its parts. */
export function LinkFaults({ faults }: { faults: readonly string[] }): ReactNode {
  const text = faults.join(' ');
  return (
    text && (
      <div key={text} ref={bringIntoView} className="screen-only">
        <Notice error>{text}</Notice>
      </div>
    )
  );
}
