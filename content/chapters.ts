const OUTLINE = [
  {
    slug: 'one-vector-three-maps',
    title: 'One vector, three maps',
    summary:
      'A token’s query, key and value are three linear maps of one vector: first in a 2×2 example that you can drag, then in GPT-2.',
  },
  {
    slug: 'matrix-as-rule',
    title: 'A matrix is a rule',
    summary:
      'Read a matrix by what it does: where it sends the basis, what it measures, what it stretches and what it loses.',
  },
  {
    slug: 'composition',
    title: 'Composition',
    summary:
      'Two linear maps in a row are one linear map. That explains why order matters, and why a network needs a bend between its layers.',
  },
  {
    slug: 'many-tokens',
    title: 'Many tokens at once',
    summary:
      'Stack the tokens as rows, and one product maps them all. Here are the conventions and shapes that real code uses.',
  },
  {
    slug: 'queries-keys-values',
    title: 'Queries ask, keys answer, values carry',
    summary:
      'Follow the three vectors through scores, softmax and a mix of values, and see why it takes three matrices.',
  },
  {
    slug: 'who-reads-whom',
    title: 'Who reads whom',
    summary:
      'The same three maps, wired in three ways: every token reads every other, only the earlier ones, or another sequence.',
  },
  {
    slug: 'inside-gpt2',
    title: 'Inside GPT-2',
    summary:
      'One matrix makes every query, key and value in a block of GPT-2. Take it apart, head by head, on the real weights.',
  },
  {
    slug: 'maps-to-words',
    title: 'From maps to words',
    summary:
      'One last map turns a vector into a word. Find the heads behind a guess of GPT-2’s, then change one and change the word.',
  },
  {
    slug: 'learned-maps',
    title: 'Learned, and easy to misread',
    summary:
      'Watch training bend the maps into shape, then learn what their entries can and cannot tell you.',
  },
  {
    slug: 'todays-maps',
    title: 'The same maps today',
    summary:
      'Rotary positions, the cache, shared keys and LoRA all build on the three maps. Try each in the plane, then read your own model’s sizes.',
  },
] as const;

export type ChapterSlug = (typeof OUTLINE)[number]['slug'];

interface ChapterInfo {
  slug: ChapterSlug;
  number: number;
  title: string;
  summary: string;
  path: string;
}

export const CHAPTERS: readonly ChapterInfo[] = OUTLINE.map((chapter, index) => ({
  ...chapter,
  number: index + 1,
  path: index === 0 ? '/' : `/learn/${chapter.slug}/`,
}));

export function chapterInfo(slug: ChapterSlug): ChapterInfo {
  return CHAPTERS[OUTLINE.findIndex((chapter) => chapter.slug === slug)];
}
