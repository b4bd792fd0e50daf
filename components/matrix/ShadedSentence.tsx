import clsx from 'clsx';
import styles from './ShadedSentence.module.css';
import { type CSSProperties, type ReactNode, useId } from 'react';

export interface ShadedWord {
  /** Its position in the sentence. */
  position: number;
  text: ReactNode;
  /** Its attention weight, which shades it. */
  weight?: number;
  /** What is written under it. */
  note?: ReactNode;
}

interface Props {
  name?: string;
  words: readonly ShadedWord[];
  /** `tiles` wrap, `columns` are of one width, and `prose` reads as running text. */
  look: 'tiles' | 'large' | 'columns' | 'prose';
  /** In `columns`, leave room for this many words. */
  columns?: number;
  /** The position of the token whose query is in use. */
  query?: number;
  /** Lets the reader choose that token. */
  onQuery?: (position: number) => void;
}

/** A sentence, with each word shaded by the attention that it gets. */
export function ShadedSentence({
  name,
  words,
  look,
  columns = words.length,
  query,
  onQuery,
}: Props): ReactNode {
  const group = useId();
  const Word = onQuery ? 'label' : 'div';
  return (
    <div
      role={onQuery ? 'radiogroup' : name && 'group'}
      aria-label={name}
      className={clsx(styles.sentence, styles[look], look === 'large' && styles.tiles)}
      style={{ '--columns': columns } as CSSProperties}
    >
      {words.map(({ position, text, weight = 0, note }) => (
        <Word
          key={position}
          className={styles.word}
          data-query={position === query || undefined}
          style={{ '--weight': weight.toFixed(2) } as CSSProperties}
        >
          {onQuery && (
            <input
              className="cover"
              type="radio"
              name={group}
              aria-labelledby={`${group}-${position}`}
              aria-describedby={note === undefined ? undefined : `${group}-${position}-note`}
              checked={position === query}
              onChange={() => onQuery(position)}
            />
          )}
          <span id={`${group}-${position}`} translate="no" className={styles.text}>
            {text}
          </span>{' '}
          {note !== undefined && <small id={`${group}-${position}-note`}>{note}</small>}{' '}
        </Word>
      ))}
    </div>
  );
}
