import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './Contents.module.css';

interface Entry {
  number: number;
  title: string;
  summary: string;
  path: string;
  minutes: number;
  picture: ReactNode;
}

export function Contents({ chapters }: { chapters: readonly Entry[] }): ReactNode {
  return (
    <ol className={styles.contents}>
      {chapters.map(({ number, title, summary, path, minutes, picture }) => (
        <li key={path}>
          <div className={styles.picture}>{picture}</div>
          <span className={styles.number}>
            Chapter {number} · {minutes} minutes
          </span>
          <h3>
            <SiteLink href={path}>{title}</SiteLink>
          </h3>
          <p>{summary}</p>
        </li>
      ))}
    </ol>
  );
}
