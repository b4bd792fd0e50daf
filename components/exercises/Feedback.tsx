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

/** Paragraphs in markup. The first opens with some words in bold. */
function Paragraphs({ opening, texts }: { opening: string; texts: readonly string[] }): ReactNode {
  return texts.map((text, index) => (
    <p key={index}>
      {index === 0 && <strong>{`${opening} `}</strong>}
      <Text>{text}</Text>
    </p>
  ));
}

export function Feedback({
  attempt: { verdict, isStale, checks },
  words = wordsOf,
}: {
  attempt: Attempt;
  words?: typeof wordsOf;
}): ReactNode {
  const isPast = isStale && verdict?.status !== 'compare';
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (checks > 0) region.current?.scrollIntoView({ block: 'nearest' });
  }, [checks]);
  return (
    <div ref={region} role="status" className={styles.feedback}>
      {verdict && (
        <div key={checks} className={clsx(styles.note, isPast ? styles.past : styles[verdict.status])}>
          <Paragraphs opening={OPENINGS[verdict.status]} texts={verdict.findings.map(words)} />
          {isPast && (
            <small aria-hidden>That was about your last answer. Check again when you are ready.</small>
          )}
        </div>
      )}
    </div>
  );
}

/** The hints that have been asked for, and after them the worked solution. */
export function Help({ exercise, steps }: { exercise: ExerciseBase; steps: number }): ReactNode {
  const { hints, solution } = exercise;
  const notes = [
    ...hints.map((hint, at) => ({ opening: hints.length > 1 ? `Hint ${at + 1}.` : 'Hint.', texts: [hint] })),
    { opening: 'Solution.', texts: solution },
  ];
  return (
    <div aria-live="polite">
      {notes.slice(0, steps).map((note) => (
        <div key={note.opening} className={styles.note}>
          <Paragraphs {...note} />
        </div>
      ))}
    </div>
  );
}
