import type { ReactNode } from 'react';
import styles from './fields.module.css';
import { type Choosable, withLabel } from './options';

interface ChoiceProps<T extends string | number> {
  name: string;
  options: readonly Choosable<T, string>[];
  /** For options that are tokens. */
  translate?: 'no';
  value: T;
  onChange: (value: T) => void;
}

/** One choice among too many to show at once. */
export function Choice<T extends string | number>({
  name,
  options,
  translate,
  value,
  onChange,
}: ChoiceProps<T>): ReactNode {
  return (
    <label className={styles.choice}>
      <span>{name}</span>
      <select
        translate={translate}
        className="field"
        aria-label={name}
        value={value}
        onChange={(event) => onChange(withLabel(options[event.target.selectedIndex]).value)}
      >
        {options.map(withLabel).map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
