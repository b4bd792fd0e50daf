import type { ReactNode } from 'react';
import styles from './controls.module.css';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** The label after the switch. */
  children: ReactNode;
  /** The accessible name, where the label does not make a good one. */
  name?: string;
  /** A label before the switch, for what "off" means. */
  off?: ReactNode;
}

export function Switch({ checked, onChange, children, name, off }: Props): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      aria-label={name}
      className={styles.switch}
      onClick={() => onChange(!checked)}
    >
      {off && <span className={checked ? 'tone-muted' : undefined}>{off}</span>}
      <span className={styles.track} />
      <span className={off && !checked ? 'tone-muted' : undefined}>{children}</span>
    </button>
  );
}
