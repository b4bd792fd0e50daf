import { type ReactNode, useState } from 'react';
import { LARGEST_SEED } from '@/lib/training/lookupTask';
import styles from './figures.module.css';

function isSeed(text: string): boolean {
  return /^\s*\d+\s*$/.test(text) && Number(text) >= 1 && Number(text) <= LARGEST_SEED;
}

/** While its text is not a seed, the figure keeps the last good one. */
export function SeedField({
  value,
  onChange,
}: {
  value: number;
  onChange: (seed: number) => void;
}): ReactNode {
  const [draft, setDraft] = useState({ text: String(value), value });
  if (draft.value !== value) setDraft({ text: String(value), value });
  const isGood = isSeed(draft.text);

  function type(text: string): void {
    const seed = isSeed(text) ? Number(text) : value;
    setDraft({ text, value: seed });
    onChange(seed);
  }

  return (
    <div className={styles.seed}>
      <label>
        Seed{' '}
        <input
          className="field"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={!isGood}
          value={draft.text}
          onChange={(event) => type(event.target.value)}
        />
      </label>
      {!isGood && <span role="alert">A seed is a whole number from 1 to {LARGEST_SEED}.</span>}
    </div>
  );
}
