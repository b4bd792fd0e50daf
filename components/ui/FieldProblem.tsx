import type { ReactNode } from 'react';
import styles from './fields.module.css';

function keepOnScreen(element: HTMLElement | null): void {
  if (!element) return;
  const { left, right } = element.getBoundingClientRect();
  const shift = Math.max(0, 8 - left) - Math.max(0, right + 8 - document.documentElement.clientWidth);
  element.style.marginLeft = `${shift}px`;
}

/** What is wrong with a box's text. It floats under the nearest positioned ancestor, so nothing else moves. */
export function FieldProblem({ id, children }: { id: string; children: string }): ReactNode {
  return (
    <span key={children} ref={keepOnScreen} id={id} role="alert" className={styles.problem}>
      {children}
    </span>
  );
}
