import type { ReactNode } from 'react';
import { useTypedNumber } from '@/components/ui/useTypedNumber';
import { LARGEST_SEED } from '@/lib/training/lookupTask';
import styles from './figures.module.css';

function readSeed(text: string): number | undefined {
  const seed = Number(text);
  return /^\s*\d+\s*$/.test(text) && seed >= 1 && seed <= LARGEST_SEED ? seed : undefined;
}

export function SeedField({
  value,
  onChange,
}: {
  value: number;
  onChange: (seed: number) => void;
}): ReactNode {
  const { text, isBad, type } = useTypedNumber(value, onChange, readSeed);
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
