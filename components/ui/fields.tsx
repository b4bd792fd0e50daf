import { type ReactNode, useState } from 'react';
import styles from './fields.module.css';
import { type Option, withLabel } from './options';

interface ChoiceProps<T extends string | number> {
  name: string;
  options: readonly Option<T, string>[];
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

interface IndexProps {
  name: string;
  value: number;
  count: number;
  onChange: (value: number) => void;
}

/** A row or column number, from 0. While what is typed is not one, the last good value stays. */
export function IndexField({ name, value, count, onChange }: IndexProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  function type(text: string): void {
    const isIndex = /^\d+$/.test(text) && Number(text) < count;
    setDraft(isIndex ? undefined : text);
    if (isIndex) onChange(Number(text));
  }
  return (
    <label className={styles.choice}>
      <span>{name}</span>
      <input
        className="field"
        type="number"
        aria-label={name}
        aria-invalid={Boolean(draft)}
        min={0}
        max={count - 1}
        value={draft ?? value}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setDraft(undefined)}
      />
      {draft && (
        <span role="alert" className="tone-wrong">
          Use 0 to {count - 1}
        </span>
      )}
    </label>
  );
}
