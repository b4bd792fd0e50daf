import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './article.module.css';

interface Neighbour {
  title: string;
  path: string;
}

export function Neighbours({ previous, next }: { previous?: Neighbour; next: Neighbour }): ReactNode {
  return (
    <nav aria-label="Chapters" className={`screen-only ${styles.neighbours}`}>
      {previous && (
        <SiteLink rel="prev" href={previous.path}>
          <small>Previous</small> {previous.title}
        </SiteLink>
      )}
      <SiteLink rel="next" href={next.path}>
        <small>Next</small> {next.title}
      </SiteLink>
    </nav>
  );
}
