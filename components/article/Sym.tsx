'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lightsUp, useIsLit } from '@/components/ui/highlight';
import { type Tone, toneClass } from '@/components/ui/tone';
import styles from './article.module.css';

interface Props {
  /** The highlight key of the arrow, shape or column that this names. */
  lights: string;
  tone?: Tone;
  /** The accessible name, where the children are mathematics. */
  name?: string;
  children: ReactNode;
}

/** A symbol or phrase that lights its part of a figure while it is pointed at, touched or focused. */
export function Sym({ lights, tone, name, children }: Props): ReactNode {
  const isLit = useIsLit(lights);
  const handlers = lightsUp(lights);
  return (
    // A real button could not wrap with its sentence. A touch ends with the pointer leaving, so the click lights it again.
    <span
      role="button"
      tabIndex={0}
      aria-label={name}
      className={clsx(styles.sym, isLit && styles.lit, toneClass(tone))}
      {...handlers}
      onClick={handlers.onFocus}
    >
      {children}
    </span>
  );
}
