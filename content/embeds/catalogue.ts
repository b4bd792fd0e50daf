import * as composingHeads from '@/components/figures/composing-heads/definitions';
import * as composition from '@/components/figures/composition/definitions';
import * as insideGpt2 from '@/components/figures/inside-gpt2/definitions';
import * as learnedMaps from '@/components/figures/learned-maps/definitions';
import * as manyHeads from '@/components/figures/many-heads/definitions';
import * as manyTokens from '@/components/figures/many-tokens/definitions';
import * as mapsToWords from '@/components/figures/maps-to-words/definitions';
import * as matrixAsRule from '@/components/figures/matrix-as-rule/definitions';
import * as opening from '@/components/figures/opening/definitions';
import * as queriesKeysValues from '@/components/figures/queries-keys-values/definitions';
import * as todaysMaps from '@/components/figures/todays-maps/definitions';
import * as whoReadsWhom from '@/components/figures/who-reads-whom/definitions';
import { ASSIGNMENT_ID } from '@/lib/assignment/assignment';
import { PRACTICE_ID } from '@/lib/exercises/practice/problem';
import { CHAPTERS, type ChapterSlug } from '../chapters';
import { EXERCISES } from '../exercises/all';

export interface Embed {
  id: string;
  kind: 'figure' | 'exercise';
  title: string;
  chapter?: ChapterSlug;
  /** Where it stands in the site. */
  source: string;
}

export const FIGURES: Record<ChapterSlug, Record<string, { id: string; title: string }>> = {
  'one-vector-three-maps': opening,
  'matrix-as-rule': matrixAsRule,
  composition,
  'many-tokens': manyTokens,
  'queries-keys-values': queriesKeysValues,
  'who-reads-whom': whoReadsWhom,
  'many-heads': manyHeads,
  'inside-gpt2': insideGpt2,
  'maps-to-words': mapsToWords,
  'composing-heads': composingHeads,
  'learned-maps': learnedMaps,
  'todays-maps': todaysMaps,
};

/** Everything that has a page under /embed/. */
export const EMBEDS: readonly Embed[] = [
  ...CHAPTERS.flatMap(({ slug: chapter, path }) => [
    ...Object.values(FIGURES[chapter]).map(({ id, title }): Embed => ({
      id,
      title,
      kind: 'figure',
      chapter,
      source: `${path}#figure-${id}`,
    })),
    ...EXERCISES.filter((exercise) => exercise.chapter === chapter).map(({ id, title }): Embed => ({
      id,
      title,
      kind: 'exercise',
      chapter,
      source: `${path}#${id}`,
    })),
  ]),
  { id: 'playground', kind: 'figure', title: 'The playground', source: '/playground/' },
  { id: PRACTICE_ID, kind: 'exercise', title: 'Practice problems', source: '/exercises/' },
  { id: ASSIGNMENT_ID, kind: 'exercise', title: 'An assignment', source: '/assignment/' },
];

export function embedById(id: string): Embed {
  const matches = EMBEDS.filter((embed) => embed.id === id);
  if (matches.length !== 1)
    throw new Error(`${matches.length} figures and exercises have the id “${id}”. Exactly one must.`);
  return matches[0];
}
