import fc from 'fast-check';
import { toEntry } from '@/lib/numbers/entry';
import { readExpression } from '@/lib/numbers/expression';
import { withChain } from '@/lib/scene/edits';
import { LETTERS, namesFor } from '@/lib/scene/scene';

const FORMULAS = [
  '1/3',
  '-2/7',
  '1+2',
  'sqrt(2)/2',
  'cos(30°)',
  '½',
  '2π',
  '1,5/3',
  '1 + 1e+2',
  '√3',
  '2^-3',
];

const anyTypedEntry = fc.oneof(
  fc.integer({ min: -9, max: 9 }).map((value) => toEntry(value)),
  fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => toEntry(value)),
  fc.constantFrom(...FORMULAS.map((text) => toEntry(readExpression(text).value, text))),
);

const anyGrid = (maxRows, maxColumns = 16) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxRows }), fc.integer({ min: 1, max: maxColumns }))
    .chain(([rows, columns]) =>
      fc.array(fc.array(anyTypedEntry, { minLength: columns, maxLength: columns }), {
        minLength: rows,
        maxLength: rows,
      }),
    );

const anyNames = fc.array(
  fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('', ' ', '<script>', '=1+1', 'a,b;c', 'a&b=c#d', '%2C', '100%', '\ud800'),
  ),
  { maxLength: 32 },
);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Any scene within the limits. Its sizes seldom fit together, which a scene allows. */
export const anyScene = fc
  .record({
    view: fc.constantFrom('head', 'bench'),
    conv: fc.constantFrom('col', 'row'),
    scaled: fc.boolean(),
    mask: fc.constantFrom(
      'none',
      'causal',
      [[1]],
      [
        [1, 0, 1],
        [0, 0, 1],
      ],
    ),
    heads: fc.integer({ min: 1, max: 3 }),
    wo: maybe(anyGrid(16)),
    x: anyGrid(32),
    memory: maybe(anyGrid(32)),
    ...Object.fromEntries(['wq', 'wk', 'wv'].map((key) => [key, anyGrid(16)])),
    ...Object.fromEntries(['bq', 'bk', 'bv'].map((key) => [key, maybe(anyGrid(1))])),
    ...Object.fromEntries(LETTERS.map((key) => [key, anyGrid(3, 3)])),
    start: anyGrid(1),
    names: fc.tuple(anyNames, anyNames),
    chain: fc.tuple(fc.shuffledSubarray([...LETTERS], { minLength: 1 }), fc.array(fc.boolean())),
  })
  .map(({ names, chain: [letters, relus], ...scene }) =>
    withChain(
      { ...scene, names: { x: namesFor(scene.x, names[0]), memory: namesFor(scene.memory, names[1]) } },
      letters.map((letter, index) => ({ letter, relu: relus[index] ?? false })),
    ),
  );
