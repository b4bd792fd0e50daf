import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Answer.module.css';
import { type Task, drawable } from '../useAnswer';

interface Props<Result> {
  task: Task<Result>;
  /** What stands here when there is nothing true to draw. */
  otherwise?: ReactNode;
  className?: string;
  children: (result: Result) => ReactNode;
}

/** Draws a result under the inputs that made it. Between two quick answers the earlier stays, faded and marked. */
export function Answer<Result>({ task, otherwise, className, children }: Props<Result>): ReactNode {
  const result = drawable(task);
  if (result === undefined) return <div className={className}>{otherwise}</div>;
  return (
    <div className={clsx(styles.answer, className)} aria-busy={!task.isCurrent}>
      {children(result)}
    </div>
  );
}
