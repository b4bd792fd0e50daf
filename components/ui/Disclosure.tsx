'use client';
import { type ReactNode, useState } from 'react';
import styles from './blocks.module.css';

interface Props {
  summary: ReactNode;
  children: ReactNode;
  startsOpen?: boolean;
  /** Mount the contents only while open, for a panel that is costly or loads its own script. */
  lazy?: boolean;
}

export function Disclosure({ summary, children, startsOpen = false, lazy }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className={styles.disclosure}
      open={startsOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{summary}</summary>
      {(isOpen || !lazy) && <div className={styles.disclosed}>{children}</div>}
    </details>
  );
}
