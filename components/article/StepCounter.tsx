import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Tour.module.css';

interface Props {
  index: number;
  count: number;
  className?: string;
  /** The ways on. */
  children: ReactNode;
}

/** How far through a tour a step is. */
export function StepCounter({ index, count, className, children }: Props): ReactNode {
  return (
    <div className={clsx('ui', styles.place, className)}>
      <span>
        Step {index + 1} of {count}
      </span>
      <progress aria-hidden value={index + 1} max={count} />
      {children}
    </div>
  );
}
