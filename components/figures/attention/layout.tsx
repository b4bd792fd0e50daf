import clsx from 'clsx';
import type { ReactNode } from 'react';
import { toneClass } from '@/components/ui/tone';
import styles from './layout.module.css';

/** One part of a figure, under a small title. */
export function Titled({
  title,
  children,
  className,
}: {
  title: ReactNode;
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <div className={clsx(styles.titled, className)}>
      <div className={styles.title}>{title}</div>
      {children}
    </div>
  );
}

/** A sentence that says what the figure now shows. It keeps its height, so that nothing jumps as it changes. */
export function Verdict({
  name,
  tone,
  children,
}: {
  name: string;
  tone?: 'right' | 'wrong';
  children: ReactNode;
}): ReactNode {
  return (
    <output aria-label={name} aria-live="polite" className={clsx(styles.verdict, toneClass(tone))}>
      {children}
    </output>
  );
}
