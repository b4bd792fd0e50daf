'use client';
import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { BLANK_ENTRY, type ProgressEntry, hasBegun } from '@/lib/progress/entry';
import styles from './progress.module.css';
import { StandingMark } from './StandingMark';
import { useProgress } from './useProgress';

export interface ListedExercise {
  id: string;
  title: string;
  /** The Try It or knowledge check that it belongs to. */
  series?: string;
  path: string;
}

export interface ListedChapter {
  number: number;
  title: string;
  exercises: readonly ListedExercise[];
}

function useEntryOf(): (exercise: ListedExercise) => ProgressEntry {
  const entries = useProgress((all) => all.entries);
  return ({ id }) => entries[id] ?? BLANK_ENTRY;
}

/** One mark for each exercise, the count, and the way on. */
export function ProgressSummary({ chapters }: { chapters: readonly ListedChapter[] }): ReactNode {
  const entryOf = useEntryOf();
  const all = chapters.flatMap(({ exercises }) => exercises);
  const open = all.filter((exercise) => entryOf(exercise).standing === 'open');
  const helped = all.filter((exercise) => entryOf(exercise).standing === 'helped').length;
  return (
    <div className={`ui ${styles.summary}`}>
      <div aria-hidden className={styles.marks}>
        {chapters.map(({ number, exercises }) => (
          <div key={number} style={{ flexGrow: exercises.length }}>
            {exercises.map((exercise) => (
              <span key={exercise.id} data-standing={entryOf(exercise).standing} />
            ))}
          </div>
        ))}
      </div>
      <p>
        <strong>
          {all.length - open.length} of {all.length} done
        </strong>
        {helped > 0 && `, ${helped} with help`}.
      </p>
      <p>
        {open.length > 0 ? (
          <SiteLink href={open[0].path}>Go to the first that is still open</SiteLink>
        ) : (
          'That is all of them.'
        )}
        {' · '}
        <a href="#endless-practice">Practise</a>
      </p>
    </div>
  );
}

export function ProgressList({ chapters }: { chapters: readonly ListedChapter[] }): ReactNode {
  const entryOf = useEntryOf();
  return chapters.map(({ number, title, exercises }) => (
    <section key={number} className={styles.chapter}>
      <h3>
        <span className="tone-muted">{number}</span> {title}
      </h3>
      <ul>
        {exercises.map((exercise) => {
          const entry = entryOf(exercise);
          return (
            <li key={exercise.id} id={exercise.id}>
              <span>
                <SiteLink href={exercise.path}>{exercise.title}</SiteLink>{' '}
                {exercise.series && <small>{exercise.series}</small>}
              </span>
              <StandingMark standing={entry.standing} />
              {entry.standing === 'open' && hasBegun(entry) && <small>Begun</small>}
            </li>
          );
        })}
      </ul>
    </section>
  ));
}
