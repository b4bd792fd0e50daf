import { Fragment, type ReactNode } from 'react';
import { ExerciseView } from '@/components/exercises/ExerciseView';
import { LazyPractice } from '@/components/exercises/LazyPractice';
import type { Placement } from '@/components/exercises/placement';
import { SiteLink } from '@/components/ui/SiteLink';
import { FIRST_PROBLEM, PRACTICE_ID, type PracticeKind, problemPath } from '@/lib/exercises/practice/problem';
import type { ChapterSlug } from '../chapters';
import { NOTEBOOKS } from '../notebook/addresses';
import { EXERCISES } from './all';

function Practise({ kinds }: { kinds: Partial<Record<PracticeKind, string>> }): ReactNode {
  const links = Object.entries(kinds) as [PracticeKind, string][];
  return (
    <p>
      For more problems of this kind,{' '}
      {links.map(([kind, words], index) => (
        <Fragment key={kind}>
          {index > 0 && (index < links.length - 1 ? ', ' : ' or ')}
          <SiteLink href={problemPath({ ...FIRST_PROBLEM, kind })}>{words}</SiteLink>
        </Fragment>
      ))}
      .
    </p>
  );
}

/** What follows a chapter's last exercise. */
const MORE: Partial<Record<ChapterSlug, ReactNode>> = {
  'matrix-as-rule': <Practise kinds={{ apply: 'practise applying a map' }} />,
  composition: (
    <>
      <h3>More problems</h3>
      <p>
        Level 2 adds negative numbers, and level 3 asks for the missing step. After chapter 5, try{' '}
        <SiteLink href="/learn/queries-keys-values/#fold-query-and-key">
          merging the query and key maps into one
        </SiteLink>
        .
      </p>
      <LazyPractice only="compose" heading="h4" />
    </>
  ),
  'many-tokens': <Practise kinds={{ shape: 'practise with shapes' }} />,
  'queries-keys-values': (
    <Practise kinds={{ scores: 'practise scores', softmax: 'softmax', mix: 'weighted sums' }} />
  ),
  'who-reads-whom': <Practise kinds={{ mask: 'practise with masks' }} />,
  'inside-gpt2': (
    <p>
      To write it in PyTorch,{' '}
      <SiteLink href={NOTEBOOKS.blank} download>
        download the notebook
      </SiteLink>{' '}
      and open it in Jupyter or Colab. It goes from the query projection to the fused one, and checks each
      step. There is also{' '}
      <SiteLink href={NOTEBOOKS.solution} download>
        a solved copy
      </SiteLink>
      .
    </p>
  ),
};

/** One exercise, or with the id `practice`, the generated problems. Its title is an h3 unless `heading` says otherwise. */
export function ExerciseById({ id, ...placement }: { id: string } & Omit<Placement, 'link'>): ReactNode {
  if (id === PRACTICE_ID) return <LazyPractice heading={placement.heading} />;
  const exercise = EXERCISES.find((known) => known.id === id);
  if (!exercise) throw new Error(`There is no exercise with the id “${id}”.`);
  return <ExerciseView exercise={exercise} {...placement} />;
}

/** The exercises that close a chapter. */
export function ChapterExercises({ chapter }: { chapter: ChapterSlug }): ReactNode {
  return (
    <>
      {EXERCISES.filter((exercise) => exercise.chapter === chapter && !exercise.inline).map((exercise) => (
        <ExerciseView key={exercise.id} exercise={exercise} />
      ))}
      {MORE[chapter]}
      <p className="ui screen-only tone-muted">
        Your answers are saved in this browser only, and Safari can erase them after seven days without a
        visit. <SiteLink href="/exercises/#your-progress">Export them</SiteLink> to be safe.
      </p>
    </>
  );
}
