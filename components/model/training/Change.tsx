import type { ReactNode } from 'react';
import type { SideEffect } from '@/lib/model/questions/sideEffects';
import { formatProbability } from '@/lib/numbers/format';
import styles from './training.module.css';

/** A sentence's likeliest next token under an update, beside what it was before. */
export function Change({ effect: { before, after } }: { effect: SideEffect }): ReactNode {
  const isSame = before.id === after.id;
  return (
    <span className={styles.change}>
      {isSame ? 'still ' : 'now '}
      <strong translate="no" className={isSame ? undefined : 'tone-accent'}>
        {`“${after.label}”`}
      </strong>
      {` ${formatProbability(after.probability)}, was ${isSame ? '' : `“${before.label}” `}${formatProbability(before.probability)}`}
    </span>
  );
}
