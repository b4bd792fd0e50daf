'use client';
import { greatest, groups } from 'd3-array';
import type { ReactNode } from 'react';
import { SiteLink } from '@/components/ui/SiteLink';
import { easiestFirst } from '@/lib/exercises/exerciseBase';
import { BLANK_ENTRY, type ProgressEntry, hasBegun } from '@/lib/progress/entry';
import styles from './progress.module.css';
import { StandingMark } from './StandingMark';
import { useProgress } from './useProgress';

export interface ListedExercise {
  id: string;
  title: string;
  chapter: string;
  /** The Try It or knowledge check that it belongs to. */
  series?: string;
  level?: 1 | 2 | 3;
  path: string;
}

function useEntryOf(): (exercise: ListedExercise) => ProgressEntry {
  const entries = useProgress((all) => all.entries);
  return ({ id }) => entries[id] ?? BLANK_ENTRY;
}

/** One mark for each exercise, the count, and the way on. */
export function ProgressSummary({ exercises: all }: { exercises: readonly ListedExercise[] }): ReactNode {
  const entryOf = useEntryOf();
  const open = all.filter((exercise) => entryOf(exercise).standing === 'open');
  // The exercise that was worked on last, or if that is done, the next that is open.
  const latest = greatest(
    all.filter((exercise) => entryOf(exercise).updated > 0),
    (exercise) => entryOf(exercise).updated,
  );
  const next =
    (latest && all.slice(all.indexOf(latest)).find((exercise) => open.includes(exercise))) ??
    open.toSorted(easiestFirst)[0];
  const helped = all.filter((exercise) => entryOf(exercise).standing === 'helped').length;
  return (
    <div className={`ui ${styles.summary}`}>
      <div aria-hidden className={styles.marks}>
        {groups(all, ({ chapter }) => chapter).map(([chapter, exercises]) => (
          <div key={chapter} style={{ flexGrow: exercises.length }}>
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
        {next ? (
          <>
            {latest ? 'Continue where you were: ' : 'Start here: '}
            <SiteLink href={next.path}>{next.title}</SiteLink>
          </>
        ) : (
          'That is all of them.'
        )}
      </p>
    </div>
  );
}

const LEVEL_NAMES = { 1: 'easy', 2: 'medium', 3: 'hard' };

export function ProgressList({
  title,
  exercises,
}: {
  title?: string;
  exercises: readonly ListedExercise[];
}): ReactNode {
  const entryOf = useEntryOf();
  return (
    <section className={styles.chapter}>
      {title && <h3>{title}</h3>}
      <ul>
        {exercises.map((exercise) => {
          const entry = entryOf(exercise);
          const { id, path, level, series } = exercise;
          return (
            <li key={id} id={id}>
              <span>
                <SiteLink href={path}>{exercise.title}</SiteLink>{' '}
                <small>{[level && LEVEL_NAMES[level], series].filter(Boolean).join(' · ')}</small>
              </span>
              <StandingMark standing={entry.standing} />
              {entry.standing === 'open' && hasBegun(entry) && <small>Begun</small>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
