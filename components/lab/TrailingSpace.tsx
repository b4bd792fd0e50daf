import { type ReactNode, useEffect, useState } from 'react';
import { InlineAction } from '@/components/model/InlineAction';
import styles from './heads.module.css';
import { change } from './state';
import type { Lab } from './useLab';

/** A reader types a space after every word, so only one that is left there is pointed out. */
const TYPING_PAUSE_MS = 800;

/** Phone keyboards add a space after each word. The model takes it as a token, and then predicts the rest of a word. */
export function TrailingSpace({ lab: { inputs, sentence } }: { lab: Lab }): ReactNode {
  const text = inputs.texts[sentence] ?? '';
  const trimmed = text.trimEnd();
  const isTrailing = trimmed !== '' && trimmed !== text;
  const [rested, setRested] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(isTrailing ? text : undefined), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, isTrailing]);

  const isLineBreak = text.endsWith('\n');
  return (
    <div aria-live="polite" tabIndex={-1} className={styles.trailing}>
      {rested === text && (
        <p className={styles.key}>
          <span>
            {isLineBreak
              ? 'Your sentence ends in a line break, so the model predicts the start of a new line. '
              : 'Your sentence ends in a space. A word’s token includes the space before it, so an extra space spoils the prediction. '}
          </span>
          <InlineAction
            onClick={({ currentTarget }) => {
              // The button goes with the space.
              currentTarget.closest('div')?.focus({ preventScroll: true });
              change({ texts: inputs.texts.with(sentence, trimmed) });
            }}
          >
            {isLineBreak ? 'Remove the line break' : 'Remove the space'}
          </InlineAction>
        </p>
      )}
    </div>
  );
}
