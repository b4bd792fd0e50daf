import type { ReactNode } from 'react';
import { wordOf } from '@/components/model/heads/NextWords';
import { drawable } from '@/components/model/useAnswer';
import { look } from '../state';
import type { Lab } from '../useLab';
import { WordField } from './WordField';
import styles from './overview.module.css';

/** The word that is explained, and the word that it is compared with. */
export function ContestFields({ lab, isAlone }: { lab: Lab; isAlone?: boolean }): ReactNode {
  const { inputs, study, next, votes } = lab;
  const likeliest = drawable(next)?.candidates ?? [];
  const known = [...likeliest, votes.result?.word, votes.result?.against].filter(
    (token) => token !== undefined,
  );
  return (
    <div className={styles.contest}>
      <WordField
        name="Word to explain"
        lead="Why"
        id={inputs.word}
        fallback={likeliest[0] ? wordOf(likeliest[0]) : '…'}
        {...{ known, study }}
        onChange={(word) => look({ word })}
      />
      {!isAlone && (
        <WordField
          name="Word to compare with"
          lead="and not"
          id={inputs.against}
          fallback="an average word"
          {...{ known, study }}
          onChange={(against) => look({ against })}
        />
      )}
      {!isAlone && inputs.against !== undefined && inputs.against === (inputs.word ?? likeliest[0]?.id) && (
        <p role="status" className={styles.remark}>
          A word cannot be compared with itself. Choose two different words.
        </p>
      )}
    </div>
  );
}
