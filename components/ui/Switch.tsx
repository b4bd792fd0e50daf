import type { ReactNode } from 'react';
import styles from './controls.module.css';

interface Props {
  value: boolean;
  onChange: (isOn: boolean) => void;
  /** The label after the switch. */
  children: ReactNode;
  /** The accessible name, where the label does not make a good one. */
  name?: string;
  /** A label before the switch, for what "off" means. */
  off?: ReactNode;
}

export function Switch({ value: isOn, onChange, children, name, off }: Props): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      aria-label={name}
      className={styles.switch}
      onClick={() => onChange(!isOn)}
    >
      {off && <span className={isOn ? 'tone-muted' : undefined}>{off}</span>}
      <span className={styles.track} />
      <span className={off && !isOn ? 'tone-muted' : undefined}>{children}</span>
    </button>
  );
}
