import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { toneClass } from '@/components/ui/tone';
import { ROLES } from '@/lib/attention/head';
import { type Vector, range } from '@/lib/linalg/matrix';
import { Maths } from '@/components/ui/Text';
import styles from './figures.module.css';
import { Key } from './Key';
import type { FigureProps } from './props';

/** The columns of the glued matrix as three lines, Q then K then V, with each head numbered. */
export function Strip({
  figure: { width, heads },
  values,
  isComplete,
  solution,
  isRevealed,
}: FigureProps<'strip'>): ReactNode {
  function span([first, last]: Vector, part: number, className: string): ReactNode {
    const [from, to] = [first, last + 1].map((column) => Math.max(0, Math.min(1, column / width - part)));
    const style: CSSProperties = { left: `${100 * from}%`, width: `${100 * (to - from)}%` };
    return to > from && <div className={className} style={style} />;
  }

  return (
    <>
      <div
        role="img"
        aria-label={`The columns in order: Q, K and V, each cut into ${heads} heads`}
        className={styles.strip}
      >
        {ROLES.map((role, part) => (
          <Fragment key={role}>
            <Maths>{role.toUpperCase()}</Maths>
            <div className={`${styles.part} ${toneClass(role)}`}>
              {range(heads).map((head) => (
                <span key={head}>{head}</span>
              ))}
              {isComplete && span(values[0], part, styles.chosen)}
              {isRevealed && span(solution[0], part, styles.wanted)}
            </div>
          </Fragment>
        ))}
      </div>
      <Key solid="your columns" dashed={isRevealed ? 'the target' : undefined} />
    </>
  );
}
