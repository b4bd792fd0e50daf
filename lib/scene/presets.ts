// The examples on offer. Each is a link, as a teacher would write it.
import type { Matrix } from '@/lib/linalg/matrix';
import { writeFragment } from '@/lib/site/fragment';
import { withConvention } from './edits';
import { linkEntries, readLink } from './link';
import { LETTERS, OPENING_SCENE, type Scene } from './scene';

interface Preset {
  id: string;
  view: Scene['view'];
  name: string;
  /** What to notice. */
  note: string;
  link: string;
}

const IDENTITY = '1,0;0,1';

/** Raschka, Build a Large Language Model (From Scratch), chapter 3. */
const RASCHKA = [
  'conv=row',
  'x=0.43,0.15,0.89;0.55,0.87,0.66;0.57,0.85,0.64;0.22,0.58,0.33;0.77,0.25,0.10;0.05,0.80,0.55',
  'wq=0.2961,0.5166;0.2517,0.6886;0.0740,0.8665',
  'wk=0.1366,0.1025;0.1841,0.7264;0.3153,0.6871',
  'wv=0.0756,0.1966;0.3164,0.4017;0.1186,0.8274',
  'name=Your&name=journey&name=starts&name=with&name=one&name=step',
].join('&');

function head(id: string, name: string, link: string, note: string): Preset {
  return { id, view: 'head', name, link, note };
}

function bench(id: string, name: string, link: string, note: string): Preset {
  return { id, view: 'bench', name, link: `view=bench&${link}`, note };
}

export const PRESETS: readonly Preset[] = [
  head(
    'pronoun',
    'A pronoun finds its noun',
    writeFragment(linkEntries(withConvention(OPENING_SCENE, 'col')).filter(([key]) => key !== 'conv')),
    'The head of chapter 5. The query of “it” points at the key of “cat”, so “it” takes most of that value.',
  ),
  head(
    'worked',
    'The worked example',
    '',
    'The first token is the x = (1, 2) of the chapters. The other two give it something to attend to.',
  ),
  head(
    'two-heads',
    'Two heads',
    'conv=row&heads=2&x=2,0,1,0;-1,-1,0,0;0,2,0,1&name=dogs&name=chase&name=cats' +
      '&wq=-1,0,0,-1;-1,0,0,-1;0,0,0,0;0,0,0,0&wk=0,0,0,0;0,0,0,0;3,0,3,0;0,3,0,3' +
      '&wv=1,0,1,0;0,1,0,1;0,0,0,0;0,0,0,0&wo=1,0.5;0,1;1,0;-0.5,1',
    'The last two entries of a token mark its position. “Chase” attends to the first token in head 1, and to the last in head 2.',
  ),
  head(
    'given',
    'Start from Q, K and V',
    'given=1&q=1,0;0,2&k=2,0;0,1;-1,1&v=1,2;3,0;-1,-1',
    'Many exercises give the queries, keys and values directly. Here there are two queries and three keys.',
  ),
  head(
    'rotation',
    'Rotation',
    'wq=3/5,-4/5;4/5,3/5&wk=3/5,-4/5;4/5,3/5&wv=0,-1;1,0',
    'Queries and keys are rotated by the same angle, so the scores are just the tokens’ own dot products.',
  ),
  head(
    'shear',
    'Shear',
    'wq=1,1;0,1&wk=1,0;-1,1&wv=1,1/2;0,1',
    'Each map slides the plane along one fixed line and keeps every area.',
  ),
  head(
    'reflection',
    'Reflection',
    'wq=0,1;1,0&wk=1,0;0,-1&wv=-1,0;0,1',
    'Each map mirrors the plane in a line. Its determinant is −1.',
  ),
  head(
    'collapse',
    'Collapse',
    `wq=${IDENTITY}&wk=1,1;1/2,1/2&wv=1,0;0,0`,
    'The key map has rank 1. “cat” and “sat” land on the same key, so no query can tell them apart.',
  ),
  head(
    'asymmetric',
    'An asymmetric head',
    `x=0,2;2,0;1,1&name=it&name=robot&name=lifted&wq=0,1;0,0&wk=${IDENTITY}&wv=${IDENTITY}`,
    '“it” scores “robot” highly, but “robot” does not score “it”. A token seeks one thing and offers another.',
  ),
  head(
    'previous-token',
    'A previous-token head',
    `x=2,0;0,2;-2,0;0,-2&name=one&name=two&name=three&name=four&wq=0,2;-2,0&wk=${IDENTITY}&wv=${IDENTITY}&mask=causal`,
    'The positions lie on a circle, and the query map rotates each one back by one position. So each token attends to the token before it.',
  ),
  head(
    'cross',
    'Cross-attention',
    `x=2,0;0,2&name=chat&name=noir&memory=-1,-1;1/2,2;2,1/2&memoryname=the&memoryname=black&memoryname=cat&wq=${IDENTITY}&wk=${IDENTITY}&wv=1,1;0,1`,
    'Two French tokens ask, and three English tokens answer. The scores are 2 × 3.',
  ),
  head(
    'raschka',
    'Raschka’s six tokens',
    RASCHKA,
    'From chapter 3 of Sebastian Raschka’s Build a Large Language Model (From Scratch): three numbers in, two out, in rows.',
  ),
  bench(
    'order',
    'Order matters',
    '',
    'These are the worked example’s query and value maps. Swap them, and x lands somewhere else.',
  ),
  bench(
    'undo',
    'A map and its undoing',
    'a=2,-1;0,1&b=1/2,1/2;0,1',
    'The second map is the inverse of the first, so the product is the identity.',
  ),
  bench(
    'mirrors',
    'Two mirrors make a rotation',
    'a=1,0;0,-1&b=0,1;1,0',
    'Two reflections, each with determinant −1, make a rotation by 90°, with determinant 1.',
  ),
  bench(
    'shears',
    'Three shears make a rotation',
    'a=1,-1;0,1&b=1,0;1,1&c=1,-1;0,1',
    'No step is a rotation, yet together they rotate the plane by 90°.',
  ),
  bench(
    'relu',
    'A ReLU in between',
    'a=1,-1;1,1&b=1,1/2;-1/2,1&chain=a,relu,b',
    'The ReLU presses the whole plane into one quarter of it. No single matrix can do that.',
  ),
];

/** Replaces the part of the scene that the preset is for, and keeps the other. */
export async function openPreset(preset: Preset): Promise<(scene: Scene) => Scene> {
  const { state: opened } = await readLink(preset.link);
  return (current) => {
    const scene = withConvention(current, opened.conv);
    const [headFrom, benchFrom] = preset.view === 'head' ? [opened, scene] : [scene, opened];
    const maps = Object.fromEntries(LETTERS.map((letter) => [letter, benchFrom[letter]]));
    const next = { ...headFrom, ...maps, start: benchFrom.start, chain: benchFrom.chain, view: preset.view };
    // The reader's convention stays, unless the example is quoted in one of its own.
    return preset.link.includes('conv=') ? next : withConvention(next, current.conv);
  };
}

/** Maps that the bench offers to add, for columns: out×in. */
export const NAMED_MAPS: Record<string, Matrix> = {
  'Rotation by 90°': [
    [0, -1],
    [1, 0],
  ],
  Shear: [
    [1, 1],
    [0, 1],
  ],
  Reflection: [
    [0, 1],
    [1, 0],
  ],
  Stretch: [
    [2, 0],
    [0, 0.5],
  ],
  Collapse: [
    [1, 0],
    [0, 0],
  ],
};
