import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './Contents.module.css';

interface Entry {
  number: number;
  title: string;
  summary: string;
  path: string;
}

export function Contents({ chapters }: { chapters: readonly Entry[] }): ReactNode {
  return (
    <ol className={styles.contents}>
      {chapters.map(({ number, title, summary, path }) => (
        <li key={path}>
          <span className={styles.number}>{number}</span>
          <h2>
            <SiteLink href={path}>{title}</SiteLink>
          </h2>
          <p>{summary}</p>
        </li>
      ))}
    </ol>
  );
}
