import type { ReactNode } from 'react';
import styles from './Terms.module.css';

interface Props<Term> {
  terms: readonly (Term | string)[];
  className: string;
  children: (term: Term) => ReactNode;
}

/** The terms of an equation. A word or sign stays on the same line as the term after it. */
export function Terms<Term extends object>({ terms, className, children }: Props<Term>): ReactNode {
  return (
    <div className={className}>
      {terms.map((term, index) => {
        if (typeof term === 'string') return null;
        const before = terms[index - 1];
        return (
          <div key={index} className={styles.term}>
            {typeof before === 'string' && <span className={styles.word}>{before}</span>}
            {children(term)}
          </div>
        );
      })}
    </div>
  );
}
