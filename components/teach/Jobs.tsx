import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import styles from './Jobs.module.css';

export interface TeachingJob {
  title: string;
  summary: string;
  picture: ReactNode;
  action: string;
  href: string;
}

/** What a teacher comes to do, each with the button that starts it. */
export function Jobs({ jobs }: { jobs: readonly TeachingJob[] }): ReactNode {
  return (
    <ul className={`screen-only ${styles.jobs}`}>
      {jobs.map(({ title, summary, picture, action, href }, index) => (
        <li key={href}>
          <div className={styles.picture}>{picture}</div>
          <strong>{title}</strong>
          <p>{summary}</p>
          <ButtonLink href={href} look={index === 0 ? 'primary' : 'plain'}>
            {action}
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
