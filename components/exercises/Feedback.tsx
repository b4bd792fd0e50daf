import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { Text } from '@/components/ui/Text';
import styles from './Exercise.module.css';
import type { ExerciseBase } from '@/lib/exercises/exerciseBase';
import { wordsOf } from '@/lib/exercises/findings';
import type { Attempt } from './useAttempt';

const OPENINGS = {
  correct: 'Correct.',
  wrong: 'Not quite.',
  unfinished: 'Not finished.',
  compare: 'Compare yours with this.',
};

export function Feedback({ attempt: { verdict, isStale, checks } }: { attempt: Attempt }): ReactNode {
  const isPast = isStale && verdict?.status !== 'compare';
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (checks > 0) region.current?.scrollIntoView({ block: 'nearest' });
  }, [checks]);
  return (
    <div ref={region} role="status" className={styles.feedback}>
      {verdict && (
        <div key={checks} className={clsx(styles.note, isPast ? styles.past : styles[verdict.status])}>
          {verdict.findings.map((finding, index) => (
            <p key={index}>
              {index === 0 && <strong>{OPENINGS[verdict.status]} </strong>}
              <Text>{wordsOf(finding)}</Text>
            </p>
          ))}
          {isPast && (
            <small aria-hidden>That was about your last answer. Check again when you are ready.</small>
          )}
        </div>
      )}
    </div>
  );
}

/** The hints that have been asked for, and after them the worked solution. */
export function Help({
  exercise: { hints, solution },
  steps,
}: {
  exercise: ExerciseBase;
  steps: number;
}): ReactNode {
  return (
    <div aria-live="polite">
      {hints.slice(0, steps).map((hint, index) => (
        <p key={index} className={styles.note}>
          <strong>{hints.length > 1 ? `Hint ${index + 1}.` : 'Hint.'} </strong>
          <Text>{hint}</Text>
        </p>
      ))}
      {steps > hints.length && (
        <div className={styles.note}>
          {solution.map((paragraph, index) => (
            <p key={index}>
              {index === 0 && <strong>Solution. </strong>}
              <Text>{paragraph}</Text>
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
