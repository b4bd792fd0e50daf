import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './blocks.module.css';

interface Props {
  /** An error is announced at once. */
  error?: boolean;
  children: ReactNode;
  /** Buttons that deal with it. */
  actions?: ReactNode;
}

export function Notice({ error, children, actions }: Props): ReactNode {
  return (
    <div className={clsx('ui', styles.notice, error && styles.error)}>
      <div role={error ? 'alert' : undefined}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
