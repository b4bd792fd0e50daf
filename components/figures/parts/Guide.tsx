import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './parts.module.css';

interface Props {
  steps: readonly ReactNode[];
  /** Counted from 1. */
  step: number;
  className: string;
}

/** What a step shows, and what to try. All are laid out in one place, so that the figure keeps its height. */
export function Guide({ steps, step, className }: Props): ReactNode {
  return (
    <div className={clsx(styles.guide, className)} aria-live="polite">
      {steps.map((words, at) => (
        <p key={at} style={at + 1 === step ? undefined : { visibility: 'hidden' }}>
          {words}
        </p>
      ))}
    </div>
  );
}
