import { type ReactNode, memo } from 'react';
import type { Token } from '@/lib/model/provenance';
import styles from './projection.module.css';
import { formatCount } from '@/lib/numbers/format';

/** Of each sentence. A thousand would push the picture off the screen. */
const MOST_SHOWN = 48;

/** Each sentence as the model reads it: tokens, with their ids. */
export const Tokens = memo(function Tokens({ sentences }: { sentences?: readonly Token[][] }): ReactNode {
  return (
    <div role="group" aria-label="Tokens and their ids" className={styles.tokens}>
      {sentences?.map((tokens, sentence) => (
        <p translate="no" key={sentence}>
          {tokens.length === 0 && <small translate="yes">No tokens</small>}
          {tokens.slice(0, MOST_SHOWN).map(({ id, label }, position) => (
            <span key={position}>
              {label} <small>{id}</small>
            </span>
          ))}
          {tokens.length > MOST_SHOWN && <small>and {formatCount(tokens.length - MOST_SHOWN)} more</small>}
        </p>
      ))}
    </div>
  );
});
