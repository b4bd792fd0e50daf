import type { CSSProperties, ReactNode } from 'react';
import { CHOICES, type Run, type Sentence } from '@/lib/attention/planeModel';
import { formatShare } from '@/lib/numbers/format';
import styles from './planeModel.module.css';

const SLOTS = Object.keys(CHOICES) as (keyof Sentence)[];
const SLOT_NAMES = { adjective: 'Adjective', animal: 'Animal', place: 'Place' };
/** A smaller share is left unwritten. */
const LEAST_SHARE = 0.01;
/** Above this, no neighbour has a share to write, so there is room for a word. */
const ALONE = 0.98;

interface Props {
  run: Run;
  /** Makes three of the words into lists. */
  onChoose?: (change: Partial<Sentence>) => void;
  /** The ending, if it needs more round it than its letters. */
  children?: ReactNode;
  small?: boolean;
}

/** The sentence and the word that the model adds. Each word is tinted by its share of the attention. */
export function SentenceLine({ run, onChoose, children = run.ending, small }: Props): ReactNode {
  const words = run.words.map((word, at) => {
    const slot = SLOTS.find((each) => run.sentence[each] === word);
    const weight = run.weights[at];
    return (
      <span key={at} className={styles.token}>
        <span
          translate="no"
          className={styles.word}
          style={{ '--weight': weight.toFixed(2) } as CSSProperties}
        >
          {slot && onChoose ? (
            <>
              <span aria-hidden className={styles.choice}>
                {word}
              </span>
              <select
                className="cover"
                aria-label={SLOT_NAMES[slot]}
                value={word}
                onChange={(event) => onChoose({ [slot]: event.target.value })}
              >
                {CHOICES[slot].map((option) => (
                  <option key={option}>{option}</option>
                ))}
              </select>
            </>
          ) : (
            word
          )}
        </span>{' '}
        <small>
          {weight >= LEAST_SHARE && `${formatShare(weight)}${weight > ALONE ? ' of the attention' : ''}`}
        </small>{' '}
      </span>
    );
  });
  return (
    <div className={styles.sentence} data-small={small}>
      <span className={styles.phrase}>{words.slice(0, -1)}</span>
      <span className={styles.phrase}>
        {words.at(-1)}
        <span className={styles.token}>
          <span translate="no" className={styles.ending} data-ending={run.ending}>
            {children}
          </span>{' '}
          <small>{formatShare(run.chance)} sure</small>
        </span>
      </span>
    </div>
  );
}
