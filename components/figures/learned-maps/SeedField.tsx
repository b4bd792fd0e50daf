import type { ReactNode } from 'react';
import { useTypedNumber } from '@/components/ui/useTypedNumber';
import { readWhole } from '@/lib/numbers/whole';
import { LARGEST_SEED } from './fields';
import styles from './figures.module.css';

/** While its text is not a seed, the figure keeps the last good one. */
export function SeedField({
  value,
  onChange,
}: {
  value: number;
  onChange: (seed: number) => void;
}): ReactNode {
  const { text, isBad, type } = useTypedNumber(value, onChange, (typed) => readWhole(typed, 1, LARGEST_SEED));
  return (
    <div className={styles.seed}>
      <label>
        Seed{' '}
        <input
          className="field"
          inputMode="numeric"
          autoComplete="off"
          aria-invalid={isBad}
          value={text}
          onChange={(event) => type(event.target.value)}
        />
      </label>
      {isBad && <span role="alert">A seed is a whole number from 1 to {LARGEST_SEED}.</span>}
    </div>
  );
}
