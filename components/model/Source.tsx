import type { ReactNode } from 'react';
import styles from './Source.module.css';

/** Says which model a figure was recorded from. Its children are a link, and stay out of print. */
export function Source({ model, children }: { model: string; children?: ReactNode }): ReactNode {
  return (
    <p className={styles.source}>
      <strong>Recorded</strong> from {model}. <span className="screen-only">{children}</span>
    </p>
  );
}
