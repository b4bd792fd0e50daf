import { type ReactNode, memo } from 'react';
import { Scroller } from '@/components/ui/layout';
import type { SentenceResult } from '@/lib/gpt2/types';
import styles from './projection.module.css';

/** Each sentence as GPT-2 reads it: tokens, with their ids. */
export const Tokens = memo(function Tokens({
  sentences,
}: {
  sentences?: readonly SentenceResult[];
}): ReactNode {
  return (
    <Scroller name="Tokens and their ids" className={styles.tokens}>
      {sentences?.map(({ tokens }, sentence) => (
        <p key={sentence}>
          {tokens.length === 0 && <small>No tokens</small>}
          {tokens.map(({ id, label }, position) => (
            <span key={position}>
              {label} <small>{id}</small>
            </span>
          ))}
        </p>
      ))}
    </Scroller>
  );
});
