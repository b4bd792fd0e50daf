import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Stations.module.css';

/** As many columns as the widest matrix, counted in entries, leaves room for. */
export function Stations({
  widest,
  className,
  children,
}: {
  widest: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const size =
    widest <= 2 ? styles.narrow : widest <= 3 ? styles.medium : widest <= 8 ? styles.broad : styles.vast;
  return <div className={clsx(styles.stations, size, className)}>{children}</div>;
}

/** A column whose parts line up with those of its neighbours. */
export function Station({ head, body, foot }: Record<'head' | 'body' | 'foot', ReactNode>): ReactNode {
  return (
    <div className={styles.station}>
      <div className={styles.head}>{head}</div>
      <div className={styles.body}>{body}</div>
      <div className={styles.foot}>{foot}</div>
    </div>
  );
}
