// What a chapter holds, read from its source as the site is built. Importing the MDX would bring its figures' scripts along.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slug as anchorOf } from 'github-slugger';
import type { ChapterSlug } from './chapters';

export interface Outline {
  /** To read the main path and try its figures, without the exercises. */
  minutes: number;
  sections: { title: string; anchor: string; isFurther: boolean }[];
}

/** For prose with mathematics in it, read perhaps in a second language. */
const WORDS_A_MINUTE = 150;
const MINUTES_A_FIGURE = 1.5;
const MINUTES_A_PREDICTION = 0.5;

const FURTHER = /^<Further title="(?<further>.+?)"(?: id="(?<furtherId>.+?)")?>$[^]*?^<\/Further>$/gm;
const HEADING = /^## (?<heading>.+?)(?: \\\{#(?<id>.+)\})?$/;
const SECTION = new RegExp(`${HEADING.source}|${FURTHER.source}`, 'gm');
const PREDICTION = /^<Predict /gm;
const IMPORT = /^import [^;]+;$/gm;
const FIGURE = /^<(?!\w*Exercise|YouAreHere)[A-Z].*\/>$/gm;
const MATHS = /\$\$[^]*?\$\$|\$.+?\$/g;
const TAG = /<[^>]*>/g;

export function readOutline(source: string): Outline {
  const mainPath = source.replace(FURTHER, '').replace(IMPORT, '');
  const prose = mainPath.replace(MATHS, 'maths').replace(TAG, '');
  const words = prose.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
  const figures = mainPath.match(FIGURE)?.length ?? 0;
  const predictions = mainPath.match(PREDICTION)?.length ?? 0;
  return {
    minutes: Math.ceil(
      words / WORDS_A_MINUTE + figures * MINUTES_A_FIGURE + predictions * MINUTES_A_PREDICTION,
    ),
    sections: [...source.matchAll(SECTION)].map(({ groups: { heading, id, further, furtherId } = {} }) => ({
      title: heading ?? further,
      anchor: id ?? furtherId ?? anchorOf(heading ?? further),
      isFurther: heading === undefined,
    })),
  };
}

export function sourceOf(slug: ChapterSlug): string {
  return readFileSync(join(process.cwd(), 'content/chapters', `${slug}.mdx`), 'utf8');
}

export function outlineOf(slug: ChapterSlug): Outline {
  return readOutline(sourceOf(slug));
}
