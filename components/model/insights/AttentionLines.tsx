import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { Readout } from '@/components/ui/Readout';
import { range, sum } from '@/lib/linalg/matrix';
import type { HeadPattern } from '@/lib/model/questions/pattern';
import { byWeight } from '@/lib/model/readouts/attention';
import { formatShare } from '@/lib/numbers/format';
import styles from './lines.module.css';
import type { QueryChoice } from './TokenChoice';

/** A longer sentence is shown round its chosen token. */
export const MOST_ROWS = 18;
const ROWS_AFTER_QUERY = 4;
const FAINTEST_WEIGHT = 0.02;

interface Props extends Omit<HeadPattern, 'ids'>, QueryChoice {
  name: string;
}

/** Who reads whom: a line from each query to each key, as strong as its attention weight. */
export function AttentionLines({ name, labels, weights, query, onQuery }: Props): ReactNode {
  const group = useId();
  const end = Math.min(labels.length, Math.max(MOST_ROWS, query + 1 + ROWS_AFTER_QUERY));
  const start = Math.max(0, end - MOST_ROWS);
  // The row before the first stands for every token that is out of view.
  const top = Math.max(0, start - 1);
  const rows = range(end - top).map((row) => top + row);
  const weightOf = (asker: number, key: number): number =>
    key < start ? sum([...weights[asker].slice(0, start)]) : weights[asker][key];

  const linesFrom = (asker: number): ReactNode =>
    rows.map((key) => {
      const weight = weightOf(asker, key);
      if (weight < FAINTEST_WEIGHT) return null;
      const [from, to] = [asker - top + 0.5, key - top + 0.5];
      const style = { '--weight': weight.toFixed(2) } as CSSProperties;
      return <path key={key} style={style} d={`M0 ${from}C.3 ${from} .7 ${to} 1 ${to}`} />;
    });

  const [favourite] = byWeight(weights[query], query);
  const earlier = labels[favourite] === labels[query] ? 'an earlier ' : '';
  return (
    <div className={styles.pattern}>
      <div className={styles.lines} style={{ '--rows': rows.length } as CSSProperties}>
        <span className={clsx(styles.side, styles.askers, 'tone-q')}>query</span>
        <span />
        <span className={clsx(styles.side, 'tone-k')}>key</span>
        <div translate="no" role="radiogroup" aria-label={`${name}: query`} className={styles.askers}>
          {rows.map((asker) =>
            asker < start ? (
              <span key={asker} />
            ) : (
              <label key={asker} className="tone-q">
                <input
                  className="cover"
                  type="radio"
                  name={group}
                  checked={asker === query}
                  onChange={() => onQuery(asker)}
                />
                {labels[asker]}
              </label>
            ),
          )}
        </div>
        <svg aria-hidden viewBox={`0 0 1 ${rows.length}`} preserveAspectRatio="none">
          {rows.map((asker) => asker >= start && asker !== query && <g key={asker}>{linesFrom(asker)}</g>)}
          <g className={styles.chosen}>{linesFrom(query)}</g>
        </svg>
        <ul aria-label={`${name}: weights`} className={styles.keys}>
          {rows.map((key) => (
            <li key={key}>
              <span className="tone-k" translate={key < start ? undefined : 'no'}>
                {key < start ? `${start} earlier` : labels[key]}
              </span>{' '}
              <span className={weightOf(query, key) < 0.1 ? 'tone-muted' : styles.heavy}>
                {key <= query && formatShare(weightOf(query, key))}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <Readout name={`${name}: most read`} label={`“${labels[query]}” reads`}>
        {favourite === query ? 'itself' : `${earlier}“${labels[favourite]}”`},{' '}
        {formatShare(weights[query][favourite])}
      </Readout>
    </div>
  );
}
