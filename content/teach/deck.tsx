// The lesson's steps with their live figures. It is apart from lesson.tsx so that the plan loads none of them.
import type { TourStep } from '@/components/article/Tour';
import { EmbeddedFigure } from '../embeds/EmbeddedFigure';
import { embedById } from '../embeds/catalogue';
import { ExerciseById } from '../exercises/ChapterExercises';
import { LESSON } from './lesson';

export const DECK: readonly TourStep[] = LESSON.flatMap(({ steps }) => steps).map(({ shows, ...step }) => ({
  ...step,
  start: shows.start,
  Figure: () =>
    embedById(shows.id).kind === 'exercise' ? (
      <ExerciseById id={shows.id} setting="lecture" />
    ) : (
      <EmbeddedFigure id={shows.id} />
    ),
}));
