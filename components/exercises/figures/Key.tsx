import type { ReactNode } from 'react';
import styles from './figures.module.css';

interface Props {
  /** What a solid line means, and a dashed one. */
  solid?: string;
  dashed?: string;
  children?: ReactNode;
}

/** The line under a figure. It keeps its height while empty, so that a check moves nothing. */
export function Key({ solid, dashed, children }: Props): ReactNode {
  return (
    <p className={styles.key}>
      {children && <span>{children}</span>}
      {solid && <span className={styles.solid}>{solid}</span>}
      {dashed && <span className={styles.dashed}>{dashed}</span>}
    </p>
  );
}
