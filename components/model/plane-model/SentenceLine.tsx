import type { ReactNode } from 'react';
import { ShadedSentence, type ShadedWord } from '@/components/matrix/ShadedSentence';
import { CHOICES, type Run, type Sentence } from '@/lib/attention/planeModel';
import styles from './planeModel.module.css';
import { formatShare } from '@/lib/numbers/format';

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
  const words = run.words.map((word, position): ShadedWord => {
    const slot = SLOTS.find((each) => run.sentence[each] === word);
    const weight = run.weights[position];
    const text =
      slot && onChoose ? (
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
      );
    const note =
      weight >= LEAST_SHARE
        ? `${formatShare(weight)}${weight > ALONE && !small ? ' of the attention' : ''}`
        : '';
    return { position, text, weight, note };
  });
  const ending = {
    position: words.length,
    text: <span className={`${styles.ending} ${styles[run.ending]}`}>{children}</span>,
    note: `${formatShare(run.probability)} likely`,
  };
  // In two parts, so that a narrow line breaks before the verb.
  return (
    <div className={styles.sentence} data-small={small}>
      <ShadedSentence look="prose" words={words.slice(0, -1)} />
      <ShadedSentence look="prose" words={[...words.slice(-1), ending]} />
    </div>
  );
}
