import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ROLES, type Role } from '@/lib/attention/head';
import styles from './blocks.module.css';
import { type Tone, toneClass } from './tone';

interface Props {
  children: string;
  sub?: ReactNode;
  sup?: ReactNode;
  tone?: Tone;
  /** Vectors are bold. */
  vector?: boolean;
}

/** A mathematical symbol inside a figure, where there is no TeX. */
export function Letter({ children, sub, sup, tone, vector }: Props): ReactNode {
  return (
    <span translate="no" className={clsx(styles.letter, vector && styles.vector, toneClass(tone))}>
      {children}
      {sub !== undefined && <sub>{sub}</sub>}
      {sup !== undefined && <sup>{sup}</sup>}
    </span>
  );
}

/** W_Q, W_K or W_V, in its colour. */
export function WeightLetter({ of, transposed }: { of: Role; transposed?: boolean }): ReactNode {
  return (
    <Letter tone={of} sub={of.toUpperCase()} sup={transposed ? 'T' : undefined}>
      W
    </Letter>
  );
}

/** The three maps, to choose from. */
export const MAP_OPTIONS = ROLES.map((value) => ({ value, label: <WeightLetter of={value} /> }));

/** x, q, k or v, in its colour. */
export function VectorLetter({ of, sub }: { of: Role | 'x'; sub?: ReactNode }): ReactNode {
  return (
    <Letter tone={of} sub={sub} vector>
      {of}
    </Letter>
  );
}
