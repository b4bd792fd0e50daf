import type { Exercise } from '@/lib/exercises/exercise';
import { easiestFirst } from '@/lib/exercises/exerciseBase';
import type { ChapterSlug } from '../chapters';
import { sourceOf } from '../outline';
import { EXERCISES } from './all';

/** The exercises that a chapter's text does not place itself, by id or as the ladder. It is read as the site is built. */
export function closingSet(slug: ChapterSlug): Exercise[] {
  const text = sourceOf(slug);
  return EXERCISES.filter(
    ({ id, chapter, series }) =>
      chapter === slug && series !== 'ladder' && !text.includes(`<ExerciseById id="${id}"`),
  ).sort(easiestFirst);
}
