import type { ReactNode } from 'react';
import styles from './Term.module.css';

/** One entry of the glossary. Chapters link to its id. */
export function Term({ id, name, children }: { id: string; name: string; children: ReactNode }): ReactNode {
  return (
    <div id={id} className={styles.term}>
      <dt>
        <a href={`#${id}`}>{name}</a>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
