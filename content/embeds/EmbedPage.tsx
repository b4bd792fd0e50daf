import type { ReactNode } from 'react';
import { BarePage } from '@/components/site/BarePage';
import { ExerciseById } from '../exercises/ChapterExercises';
import { EmbeddedFigure } from './EmbeddedFigure';
import type { Embed } from './catalogue';

export function EmbedPage({ embed: { id, kind, title, source } }: { embed: Embed }): ReactNode {
  return kind === 'exercise' ? (
    <BarePage source={source}>
      <ExerciseById id={id} heading="h1" />
    </BarePage>
  ) : (
    <BarePage source={source} title={title}>
      <EmbeddedFigure id={id} />
    </BarePage>
  );
}
