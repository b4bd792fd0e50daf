export const PARTS = ['Linear maps', 'Attention', 'Real models'] as const;
const [LINEAR_MAPS, ATTENTION, REAL_MODELS] = PARTS;

const OUTLINE = [
  {
    slug: 'one-vector-three-maps',
    part: LINEAR_MAPS,
    title: 'One vector, three maps',
    summary:
      'In a transformer’s attention, a token’s query, key and value are three linear maps of one vector. See them in a 2×2 example that you can drag, and then in GPT-2.',
  },
  {
    slug: 'matrix-as-rule',
    part: LINEAR_MAPS,
    title: 'A matrix is a rule',
    summary:
      'A matrix is a linear transformation. Learn to read its columns, its rows, its singular values and its rank.',
  },
  {
    slug: 'composition',
    part: LINEAR_MAPS,
    title: 'Composition',
    summary:
      'One linear map after another is again a linear map. This explains why order matters, and why a network needs a nonlinearity between its layers.',
  },
  {
    slug: 'many-tokens',
    part: LINEAR_MAPS,
    title: 'Many tokens at once',
    summary:
      'When the tokens are the rows of a matrix, one product maps them all. Learn the conventions and tensor shapes that real code uses.',
  },
  {
    slug: 'queries-keys-values',
    part: ATTENTION,
    title: 'Queries ask, keys answer, values carry',
    summary:
      'Scaled dot-product attention, step by step: the scores, the scaling, softmax and the weighted sum of values.',
  },
  {
    slug: 'who-reads-whom',
    part: ATTENTION,
    title: 'Who reads whom',
    summary:
      'Self-attention in an encoder, the causal mask in a decoder, the padding mask, and cross-attention in a real translation.',
  },
  {
    slug: 'many-heads',
    part: ATTENTION,
    title: 'Multi-head attention and the transformer block',
    summary:
      'Add more heads, residual connections, layer norm, the MLP and positional encoding. Then see the whole model, and count what it costs.',
  },
  {
    slug: 'inside-gpt2',
    part: REAL_MODELS,
    title: 'Inside GPT-2',
    summary:
      'In each block of GPT-2, one matrix makes every query, key and value. Study it head by head, on the real weights.',
  },
  {
    slug: 'maps-to-words',
    part: REAL_MODELS,
    title: 'From maps to words',
    summary:
      'The last linear map gives a logit to every word. Find the heads behind one of GPT-2’s predictions, and test them by ablation.',
  },
  {
    slug: 'composing-heads',
    part: REAL_MODELS,
    title: 'Heads that work together',
    summary:
      'One head writes and a later head reads, so the two act through a matrix product. Build an induction head in the plane, and then find one in GPT-2’s weights.',
  },
  {
    slug: 'learned-maps',
    part: REAL_MODELS,
    title: 'How the maps are learned',
    summary:
      'Follow a gradient by hand, watch a head learn from the next word alone, and teach GPT-2 a word. Then learn what the entries of a weight matrix can tell you.',
  },
  {
    slug: 'todays-maps',
    part: REAL_MODELS,
    title: 'The same maps today',
    summary:
      'RoPE, the KV cache, grouped-query attention and LoRA all build on the three maps. Try each in the plane, and then read the sizes of your own model.',
  },
] as const;

export type ChapterSlug = (typeof OUTLINE)[number]['slug'];

interface ChapterInfo {
  slug: ChapterSlug;
  number: number;
  part: (typeof PARTS)[number];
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
