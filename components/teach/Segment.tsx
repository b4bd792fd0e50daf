import type { ReactNode } from 'react';
import styles from './Segment.module.css';

/** One stretch of a lesson plan, from one minute to another. */
export function Segment({
  from,
  to,
  children,
}: {
  from: number;
  to: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.segment}>
      <span className={styles.minutes}>
        {from}–{to} min
      </span>
      <div>{children}</div>
    </div>
  );
}
