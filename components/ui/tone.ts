/** A colour with a meaning. `accent` is for what is none of x, q, k and v: a product, a score, an output. */
export type Tone = 'x' | 'q' | 'k' | 'v' | 'accent' | 'muted' | 'right' | 'wrong';

export function toneClass(tone: Tone | undefined): string | undefined {
  return tone && `tone-${tone}`;
}
