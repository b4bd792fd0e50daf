import { type CSSProperties, type ReactNode, useId } from 'react';
import { Spoken } from '@/components/ui/Output';
import { range } from '@/lib/linalg/matrix';
import type { Numbers } from '@/lib/model/insights/data';
import { byWeight } from '@/lib/model/insights/reading';
import { formatShare } from '@/lib/numbers/format';
import { type QueryChoice, TokenChoice } from '../insights/TokenChoice';
import styles from './heads.module.css';

interface Props extends Partial<QueryChoice> {
  query: number;
  labels: readonly string[];
  /** The query's own row. */
  weights: Numbers;
  large?: boolean;
}

/** Of a longer sentence, only the most read are shown. */
const MOST_WORDS = 24;
const MOST_READ = 9;

/** The sentence, with each word shaded by how much one of them reads it. Pressing a word makes it the one that asks. */
export function ReadWords({ labels, weights, query, onQuery, large }: Props): ReactNode {
  const group = useId();
  const order = byWeight(weights, query);
  const isLong = labels.length > MOST_WORDS;
  const shown = isLong
    ? [...new Set([query, ...order.slice(0, MOST_READ)])].sort((a, b) => a - b)
    : range(labels.length);
  return (
    <div className={styles.reading}>
      <div
        role={onQuery ? 'radiogroup' : 'group'}
        aria-label="Who is read"
        className={styles.words}
        data-large={large}
      >
        {shown.map((at) => (
          <label
            translate="no"
            key={at}
            data-asks={at === query || undefined}
            style={{ '--weight': (at <= query ? weights[at] : 0).toFixed(2) } as CSSProperties}
          >
            {onQuery && (
              <input
                className="cover"
                type="radio"
                name={group}
                checked={at === query}
                onChange={() => onQuery(at)}
              />
            )}
            <span>
              {labels[at]}
              {isLong && <sub>{at}</sub>}
            </span>{' '}
            <small>{at <= query ? formatShare(weights[at]) : '\u00a0'}</small>
          </label>
        ))}
      </div>
      {isLong && onQuery && <TokenChoice {...{ labels, query, onQuery }} />}
      <Spoken
        lines={[`“${labels[query]}” reads “${labels[order[0]]}” most, ${formatShare(weights[order[0]])}`]}
      />
    </div>
  );
}
