import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CHAPTERS } from './chapters';
import { readOutline } from './outline';

const words = (count) => 'word '.repeat(count);
const source = (count) => `import {
  Shear,
} from './Shear';

## Who’s first?

${words(count)}<Sym lights="a b c">one</Sym> $a < b + c$

<Shear />

<Further title="More, and more">

### Inner

${words(1000)}

<Folded />

</Further>

<ChapterExercises chapter="x" />

## Recap \\{#in-short}
`;

it('lists the sections in order, and marks the folded ones', () => {
  expect(readOutline(source(1)).sections).toEqual([
    { title: 'Who’s first?', anchor: 'whos-first', isFurther: false },
    { title: 'More, and more', anchor: 'more-and-more', isFurther: true },
    { title: 'Recap', anchor: 'in-short', isFurther: false },
  ]);
});

// With the headings, the symbol and the formula, 69 words make 75: half a minute, beside one figure of a minute and a half.
it('times the main path alone', () => {
  expect([69, 70].map((count) => readOutline(source(count)).minutes)).toEqual([2, 3]);
});

// MDX makes a block of such a tag, which cuts its sentence into several paragraphs.
it.each(CHAPTERS)('no line of $slug starts with a tag that belongs inside a sentence', ({ slug }) => {
  expect(readFileSync(`content/chapters/${slug}.mdx`, 'utf8').match(/^<(Sym|Token)\b.*/gm)).toBeNull();
});
