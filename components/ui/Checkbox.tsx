import type { ReactNode } from 'react';
import styles from './fields.module.css';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...state }: Props): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...state} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}
