import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './blocks.module.css';

interface Props {
  children: ReactNode;
  className?: string;
}

/** Things side by side, centred, wrapping when they must: controls, or the terms of an equation. */
export function Row({ children, className, start }: Props & { start?: boolean }): ReactNode {
  return <div className={clsx(styles.row, start && styles.start, className)}>{children}</div>;
}

/** Things one below another. A control that stands alone in it is centred. */
export function Stack({ children, className }: Props): ReactNode {
  return (
    <div data-stack="" className={clsx(styles.stack, className)}>
      {children}
    </div>
  );
}

/** Equal columns: `count` of them, and `phone` on a narrow screen. */
export function Panels({
  children,
  className,
  count,
  phone = 1,
  centred,
}: Props & { count: number; phone?: number; centred?: boolean }): ReactNode {
  const style = { '--count': count, '--phone': phone } as CSSProperties;
  return (
    <div className={clsx(styles.panels, centred && styles.centred, className)} style={style}>
      {children}
    </div>
  );
}

/** Something too wide for a phone scrolls inside this, and never the page. */
export function Scroller({ children, className, name }: Props & { name: string }): ReactNode {
  return (
    <div role="group" aria-label={name} tabIndex={0} className={clsx(styles.scroller, className)}>
      {children}
    </div>
  );
}
