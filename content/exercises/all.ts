import type { Exercise } from '@/lib/exercises/exercise';
import { CHAPTERS, type ChapterSlug } from '../chapters';
import { COMPOSING_HEADS } from './composing-heads';
import { COMPOSITION } from './composition';
import { INSIDE_GPT2 } from './inside-gpt2';
import { LADDER } from './ladder';
import { LEARNED_MAPS } from './learned-maps';
import { MANY_HEADS } from './many-heads';
import { MANY_TOKENS } from './many-tokens';
import { MAPS_TO_WORDS } from './maps-to-words';
import { MATRIX_AS_RULE } from './matrix-as-rule';
import { MEANING_OF_A_QUERY } from './meaning-of-a-query';
import { ONE_VECTOR_THREE_MAPS } from './one-vector-three-maps';
import { QUERIES_KEYS_VALUES } from './queries-keys-values';
import { TODAYS_MAPS } from './todays-maps';
import { WHO_READS_WHOM } from './who-reads-whom';

const BY_CHAPTER: Record<ChapterSlug, readonly Exercise[]> = {
  'one-vector-three-maps': ONE_VECTOR_THREE_MAPS,
  'matrix-as-rule': MATRIX_AS_RULE,
  composition: COMPOSITION,
  'many-tokens': MANY_TOKENS,
  'queries-keys-values': [...QUERIES_KEYS_VALUES, ...MEANING_OF_A_QUERY],
  'who-reads-whom': WHO_READS_WHOM,
  'many-heads': MANY_HEADS,
  'inside-gpt2': [...INSIDE_GPT2, ...LADDER],
  'maps-to-words': MAPS_TO_WORDS,
  'composing-heads': COMPOSING_HEADS,
  'learned-maps': LEARNED_MAPS,
  'todays-maps': TODAYS_MAPS,
};

/** Every exercise, in reading order. Import it in server components, or on demand, so that the records cost a page no script. */
export const EXERCISES: readonly (Exercise & { chapter: ChapterSlug })[] = CHAPTERS.flatMap(({ slug }) =>
  BY_CHAPTER[slug].map((exercise) => ({ ...exercise, chapter: slug })),
);
