import type { Exercise } from '@/lib/exercises/exercise';
import type { ChapterSlug } from '../chapters';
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

/** lib/ knows no chapters, so all.test.ts checks that each slug is a real one. */
type ChapterExercise = Exercise & { chapter: ChapterSlug };

/** Every exercise, in reading order. Import it in server components, or on demand, so that the records cost a page no script. */
export const EXERCISES = [
  ...ONE_VECTOR_THREE_MAPS,
  ...MATRIX_AS_RULE,
  ...COMPOSITION,
  ...MANY_TOKENS,
  ...QUERIES_KEYS_VALUES,
  ...MEANING_OF_A_QUERY,
  ...WHO_READS_WHOM,
  ...MANY_HEADS,
  ...INSIDE_GPT2,
  ...LADDER,
  ...MAPS_TO_WORDS,
  ...COMPOSING_HEADS,
  ...LEARNED_MAPS,
  ...TODAYS_MAPS,
] as readonly ChapterExercise[];
