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
/** However far back they are. */
const KEYS_KEPT = 3;
const FAINTEST_WEIGHT = 0.02;

interface Props extends Omit<HeadPattern, 'ids'>, QueryChoice {
  name: string;
  /** The position of a key that stays in view. */
  asked?: number;
}

/** The positions in each row: one token, or a run of tokens that are out of view. */
function rowsUpTo(end: number, kept: readonly number[]): number[][] {
  const isShown = (position: number): boolean => position >= end - MOST_ROWS || kept.includes(position);
  const rows: number[][] = [];
  for (const position of range(end)) {
    if (position > 0 && !isShown(position) && !isShown(position - 1)) rows.at(-1)?.push(position);
    else rows.push([position]);
  }
  return rows;
}

/** A line from each query to each key, as strong as its attention weight. */
export function AttentionLines({ name, labels, weights, query, asked = query, onQuery }: Props): ReactNode {
  const group = useId();
  const order = byWeight(weights[query], query);
  const end = Math.min(labels.length, Math.max(MOST_ROWS, query + 1 + ROWS_AFTER_QUERY));
  const rows = rowsUpTo(end, [asked, ...order.slice(0, KEYS_KEPT)]);
  const weightOf = (asker: number, keys: readonly number[]): number =>
    sum(keys.map((key) => weights[asker][key]));

  const linesFrom = (asker: number): ReactNode =>
    rows.map((keys, key) => {
      const weight = weightOf(asker, keys);
      if (weight < FAINTEST_WEIGHT) return null;
      const [from, to] = [rows.findIndex(([first]) => first === asker) + 0.5, key + 0.5];
      const style = { '--weight': weight.toFixed(2) } as CSSProperties;
      return <path key={key} style={style} d={`M0 ${from}C.3 ${from} .7 ${to} 1 ${to}`} />;
    });

  const [favourite] = order;
  const earlier = labels[favourite] === labels[query] ? 'an earlier ' : '';
  return (
    <div className={styles.pattern}>
      <div className={styles.lines} style={{ '--rows': rows.length } as CSSProperties}>
        <span className={clsx(styles.side, styles.askers, 'tone-q')}>query</span>
        <span />
        <span className={clsx(styles.side, 'tone-k')}>key</span>
        <div translate="no" role="radiogroup" aria-label={`${name}: query`} className={styles.askers}>
          {rows.map(([asker, ...more]) =>
            more.length > 0 ? (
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
          {rows.map(
            ([asker, ...more]) =>
              more.length === 0 && asker !== query && <g key={asker}>{linesFrom(asker)}</g>,
          )}
          <g className={styles.chosen}>{linesFrom(query)}</g>
        </svg>
        <ul aria-label={`${name}: weights`} className={styles.keys}>
          {rows.map((keys) => (
            <li key={keys[0]}>
              <span
                className={keys.length > 1 ? 'tone-muted' : 'tone-k'}
                translate={keys.length > 1 ? undefined : 'no'}
              >
                {keys.length > 1 ? `${keys.length} more` : labels[keys[0]]}
              </span>{' '}
              <span className={weightOf(query, keys) < 0.1 ? 'tone-muted' : styles.heavy}>
                {keys[0] <= query && formatShare(weightOf(query, keys))}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <Readout name={`${name}: most read`} label={`“${labels[query]}” attends to`}>
        {favourite === query ? 'itself' : `${earlier}“${labels[favourite]}”`},{' '}
        {formatShare(weights[query][favourite])}
      </Readout>
    </div>
  );
}
