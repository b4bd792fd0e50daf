import type { ReactNode } from 'react';
import { Stack } from '@/components/ui/layout';
import styles from './parts.module.css';

/** One picture of several, under a small title. */
export function Panel({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack className={styles.panel}>
      <span className={styles.title}>{title}</span>
      {children}
    </Stack>
  );
}

/** A result in words. */
export function Verdict({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <p className={styles.verdict}>
      <output aria-label={name} aria-live="polite">
        {children}
      </output>
    </p>
  );
}
