import type { ReactNode } from 'react';
import type { Tone } from '@/components/ui/tone';
import { formatNumber } from '@/lib/numbers/format';
import styles from './Heatmap.module.css';
import { paletteOf } from './palette';

export function ColourScale({ tone, extent }: { tone: Tone; extent: number }): ReactNode {
  const { negative, zero, positive } = paletteOf(tone);
  const [low, high] = [formatNumber(-extent), formatNumber(extent)];
  return (
    <span role="img" aria-label={`Colour scale from ${low} to ${high}`} className={styles.scale}>
      {low}
      <span
        style={{ background: `linear-gradient(to right, var(${negative}), var(${zero}), var(${positive}))` }}
      />
      {high}
    </span>
  );
}
