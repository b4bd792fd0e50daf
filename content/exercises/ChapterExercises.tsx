import { Fragment, type ReactNode } from 'react';
import { ExerciseView } from '@/components/exercises/ExerciseView';
import { LazyCompositionPractice, LazyOwnAttention, LazyPractice } from '@/components/exercises/lazy';
import type { Placement } from '@/components/exercises/placement';
import { SiteLink } from '@/components/ui/SiteLink';
import { SERIES_NAMES } from '@/lib/exercises/exerciseBase';
import { REAL_STEPS, givenCode } from '@/lib/exercises/kinds/code';
import { FIRST_PROBLEM, PRACTICE_ID, type PracticeKind, problemPath } from '@/lib/exercises/practice/problem';
import type { ChapterSlug } from '../chapters';
import { EXERCISES } from './all';
import { closingSet } from './closingSet';
import { LADDER } from './ladder';

function Practise({ kinds }: { kinds: Partial<Record<PracticeKind, string>> }): ReactNode {
  const links = Object.entries(kinds) as [PracticeKind, string][];
  return (
    <p>
      For more problems,{' '}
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
      <LazyCompositionPractice />
    </>
  ),
  'many-tokens': <Practise kinds={{ shape: 'practise with shapes' }} />,
  'queries-keys-values': (
    <Practise
      kinds={{ scores: 'practise scores', softmax: 'softmax', mix: 'weighted sums', head: 'a whole head' }}
    />
  ),
  'who-reads-whom': <Practise kinds={{ mask: 'practise with masks' }} />,
  'many-heads': (
    <Practise
      kinds={{
        heads: 'practise with two heads',
        parameters: 'count parameters',
        operations: 'count operations',
      }}
    />
  ),
  'learned-maps': <Practise kinds={{ gradient: 'practise with gradients' }} />,
  'todays-maps': <Practise kinds={{ rope: 'practise with RoPE', cache: 'compute the size of a cache' }} />,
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
      {closingSet(chapter).map((exercise) => (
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

/** The five steps of writing attention. */
export function Ladder(): ReactNode {
  return LADDER.map((exercise, index) => (
    <ExerciseView
      key={exercise.id}
      exercise={exercise}
      kicker={`${SERIES_NAMES.ladder}: step ${index + 1} of ${LADDER.length}`}
    />
  ));
}

export function RunTheLadder(): ReactNode {
  const steps = REAL_STEPS.flatMap((step) =>
    LADDER.filter((exercise) => exercise.step === step).map((exercise) => ({
      step,
      id: exercise.id,
      title: exercise.title,
      given: givenCode(exercise),
    })),
  );
  return <LazyOwnAttention steps={steps} />;
}
