import type { ReactNode } from 'react';
import { BarePage } from '@/components/site/BarePage';
import { KeepOffline } from '@/components/site/KeepOffline';
import { ASSIGNMENT_ID } from '@/lib/assignment/assignment';
import { ExerciseById } from '../exercises/ChapterExercises';
import { AssignmentWithExercises } from '../exercises/withExercises';
import { EmbeddedFigure } from './EmbeddedFigure';
import type { Embed } from './catalogue';

export function EmbedPage({ embed: { id, kind, title, source } }: { embed: Embed }): ReactNode {
  return kind === 'exercise' ? (
    <BarePage source={source}>
      {id === ASSIGNMENT_ID ? <AssignmentWithExercises /> : <ExerciseById id={id} heading="h1" />}
      {/* A student may never open another page, and a browser gives a frame on another site its own cache. */}
      {id === ASSIGNMENT_ID && <KeepOffline />}
    </BarePage>
  ) : (
    <BarePage source={source} title={title}>
      <EmbeddedFigure id={id} />
    </BarePage>
  );
}
