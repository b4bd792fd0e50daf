import { type ReactNode, useId } from 'react';
import styles from './controls.module.css';
import { memoControl } from './memoControl';
import { type Choosable, withLabel } from './options';

interface Props<T extends string | number> {
  name: string;
  /** Show the name before the options. */
  labelled?: boolean;
  options: readonly Choosable<T, ReactNode>[];
  /** For options that are tokens. */
  translate?: 'no';
  value: T | undefined;
  onChange: (value: T) => void;
}

function Segments<T extends string | number>({
  name,
  labelled,
  options,
  translate,
  value,
  onChange,
}: Props<T>): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={name} className={styles.labelled}>
      {labelled && (
        <span aria-hidden className="tone-muted">
          {name}
        </span>
      )}
      <div translate={translate} className={styles.segments}>
        {options.map(withLabel).map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              className="cover"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** One choice among a few, all in view. */
export const Segmented = memoControl(Segments) as typeof Segments;
