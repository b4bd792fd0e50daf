import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { type ChapterSlug, chapterInfo } from '../chapters';
import styles from './Term.module.css';

interface Props {
  id: string;
  name: string;
  /** The section that teaches it. */
  at: `${ChapterSlug}#${string}`;
  /** Its other standard names. */
  also?: string;
  /** More words that the search should take to that section, such as informal ones. They are not shown. */
  keywords?: string;
  children: ReactNode;
}

/** One entry of the glossary. Chapters link to its id, and the search index reads its `data-names`. */
export function Term({ id, name, at, also, keywords, children }: Props): ReactNode {
  const [slug, anchor] = at.split('#');
  const { number, path } = chapterInfo(slug as ChapterSlug);
  return (
    <div
      id={id}
      className={styles.term}
      data-names={[name, also, keywords].filter(Boolean).join(', ')}
      data-section={`${path}#${anchor}`}
    >
      <dt>
        <a href={`#${id}`}>{name}</a>
      </dt>
      <dd>
        {children}
        <p className={styles.more}>
          {also && `Also called: ${also}. `}
          <SiteLink href={`${path}#${anchor}`}>Chapter&nbsp;{number}</SiteLink>
        </p>
      </dd>
    </div>
  );
}
