import type { ReactNode } from 'react';
import type { Tone } from '@/components/ui/tone';
import { formatNumber } from '@/lib/numbers/format';
import styles from './Heatmap.module.css';
import { paletteOf } from './palette';

interface Props {
  tone: Tone;
  extent: number;
  /** Leaves out the negative half. */
  unsigned?: boolean;
  /** The value that has no colour, where that is not 0. */
  base?: number;
}

export function ColourScale({ tone, extent, unsigned, base = 0 }: Props): ReactNode {
  const { negative, zero, positive } = paletteOf(tone);
  const colours = (unsigned ? [zero, positive] : [negative, zero, positive]).map((name) => `var(${name})`);
  const [low, high] = [formatNumber(unsigned ? base : base - extent), formatNumber(base + extent)];
  return (
    <span role="img" aria-label={`Colour scale from ${low} to ${high}`} className={styles.scale}>
      {low}
      <span style={{ background: `linear-gradient(to right, ${colours.join(', ')})` }} />
      {high}
    </span>
  );
}
