import type { ComponentProps, ReactNode } from 'react';
import styles from './model.module.css';

/** A button that is part of a line of small print. */
export function InlineAction(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={styles.inlineAction} {...props} />;
}
