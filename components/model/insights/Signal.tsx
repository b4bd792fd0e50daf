import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useIsLit } from '@/components/ui/highlight';
import { type Tone, toneClass } from '@/components/ui/tone';
import type { Numbers } from '@/lib/model/questions/subject';
import styles from './insights.module.css';
import { formatNumber } from '@/lib/numbers/format';

interface Props {
  name: string;
  title: ReactNode;
  values: Numbers;
  /** The size that reaches the frame. */
  extent: number;
  tone: Tone;
  /** Earlier values, drawn as a dash at each bar. */
  former?: Numbers;
  lights?: string;
}

/** Beyond this many, a bar is thinner than a pixel. */
const MOST_BARS = 128;

/** A long vector: a bar for each number, up if it is positive and down if it is negative. */
export function Signal({ name, title, values, extent, tone, former, lights }: Props): ReactNode {
  const isLit = useIsLit(lights);
  const height = (value: number): number => Math.round((-100 * value) / (extent || 1));
  const path = (list: Numbers, mark: (at: number, y: number) => string): string =>
    Array.from(list, (value, at) => mark(at, height(value))).join('');
  return (
    <div className={clsx(styles.signal, isLit && styles.lit)}>
      <div className={styles.signalTitle}>{title}</div>
      <svg
        role="img"
        aria-label={`${name}: ${values.length} numbers, starting ${[0, 1, 2].map((at) => formatNumber(values[at])).join(', ')}`}
        viewBox={`-0.5 -100 ${values.length} 200`}
        preserveAspectRatio="none"
        className={toneClass(tone)}
      >
        <path className={styles.zero} d={`M-1 0H${values.length}`} />
        <path
          className={values.length > MOST_BARS ? styles.hairs : styles.bars}
          d={path(values, (at, y) => `M${at} 0v${y}`)}
        />
        {former && <path className={styles.former} d={path(former, (at, y) => `M${at - 0.5} ${y}h1`)} />}
      </svg>
      <div className={styles.scale}>Scale ±{formatNumber(extent, 1)}</div>
    </div>
  );
}

/** A size rounded up to one that reads well on a scale. */
export function roundExtent(size: number): number {
  const step = size > 2 ? 1 : 0.1;
  return step * Math.max(1, Math.ceil(size / step));
}
