import type { ReactNode } from 'react';
import { formatNumber } from '@/lib/numbers/format';
import styles from './controls.module.css';
import { memoControl } from './memoControl';

interface Props {
  name: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  /** The value in words. */
  text?: string;
  /** What stands on either side: by default the name and the value. */
  before?: ReactNode;
  after?: ReactNode;
}

export const Slider = memoControl(function Slider({
  name,
  value,
  onChange,
  min = 0,
  max = 1,
  step = 0.01,
  text = formatNumber(value),
  before = name,
  after = text,
}: Props): ReactNode {
  return (
    <label className={styles.slider}>
      <span className="tone-muted">{before}</span>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={text}
        {...{ min, max, step, value }}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span className={styles.amount}>{after}</span>
    </label>
  );
});
