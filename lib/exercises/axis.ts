// One axis of a shape: arithmetic on whole numbers and a problem's named sizes, such as 3 d_model or 768/12.
// It is not left to mathjs, because shapes are drawn at every keystroke and on the server, where nothing can wait for it.
import { isClose } from '@/lib/linalg/matrix';
import { literal } from './markup';
import { type Nested, Unreadable, splitAt } from './notation';

/** The named sizes of a problem. An axis is graded by its size, so sizes that must not be confused have to differ. */
export type NamedSizes = Readonly<Record<string, number>>;

export interface Axis {
  size: number;
  /** In maths, with each name spelled as the problem spells it. */
  label: string;
}

/** What code and other books call them. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  B: ['batch', 'batchsize'],
  T: ['seq', 'seqlen'],
  h: ['heads', 'nh', 'nhead', 'nheads', 'numheads'],
  d_model: ['dm', 'nembd', 'embeddim', 'hiddensize'],
  d_k: ['dq', 'dhead', 'headdim', 'headsize'],
};

/** The tokens of plain maths: numbers, signs, names as the problem spells them, and a space only between two sizes. */
export function tokensOf(text: string, sizes: NamedSizes): string[] {
  const meanings = new Map([
    ['x', '×'],
    ['by', '×'],
    ['times', '×'],
  ]);
  for (const name of Object.keys(sizes))
    for (const spelling of [name.toLowerCase().replace('_', ''), ...(SYNONYMS[name] ?? [])])
      meanings.set(spelling, name);
  const known = new RegExp([...meanings.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');

  /** Names may run together, as in hd_v and BxT. */
  function namesIn(word: string): string[] {
    const parts = word.replace(/[ _-]/g, '');
    if (parts.replace(known, '') === '') return (parts.match(known) ?? []).map((part) => meanings.get(part)!);
    const names = Object.keys(sizes).map((name) => `$${name}$`);
    throw new Unreadable(`“${literal(word)}” is not a size here. Use whole numbers or ${names.join(', ')}.`);
  }

  const spaced = text.replaceAll(')(', ') (').replace(/\.(?!\d)/g, '*');
  const tokens = [
    ...spaced.matchAll(/(\d*\.?\d+|[-+*/^×=,()])|\s+|((?:d[ -](?=[a-z])| (?=size|len|dim)|[a-z_])+|.)/gu),
  ].flatMap(([, plain, word]) => (word ? namesIn(word) : [plain ?? ' ']));
  return tokens.filter(
    (token, at) =>
      token !== ' ' || (/[\w)]/.test(tokens[at - 1] ?? '') && /[\w(]/.test(tokens[at + 1] ?? '')),
  );
}

export const SIDES_DIFFER = 'The two sides of “=” differ.';

function equal(a: number, b: number): number {
  if (!isClose(a, b)) throw new Unreadable(SIDES_DIFFER);
  return a;
}

const times = (a: number, b: number): number => a * b;

/** From the loosest to the tightest. Sizes that touch multiply before any of them, so 6/2h is 6/(2h). */
const OPERATIONS: readonly (readonly [string, (a: number, b: number) => number])[] = [
  ['=', equal],
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['×', times],
  ['*', times],
  [' ', times],
  ['/', (a, b) => a / b],
];

function valueOf(items: Nested, sizes: NamedSizes): number {
  for (const [sign, operate] of OPERATIONS) {
    const runs = splitAt(items, sign);
    if (runs.length > 1) return runs.map((run) => valueOf(run, sizes)).reduce(operate);
  }
  const [first, ...rest] = items;
  if (first === undefined || first === '^') throw new Unreadable('A size is missing.');
  if (first === ',') throw new Unreadable('Put one pair of brackets round all the axes, or none.');
  let value = typeof first === 'string' ? (sizes[first] ?? Number(first)) : valueOf(first, sizes);
  if (rest[0] === '^') value **= valueOf(rest.splice(0, 2).slice(1), sizes);
  return rest.length > 0 ? value * valueOf(rest, sizes) : value;
}

function labelOf(items: Nested): string {
  const parts = items.map((item) => (typeof item === 'string' ? item : `(${labelOf(item)})`));
  return parts
    .join(' ')
    .replace(/ ([-+/^=]) /g, '$1')
    .replace(/[ *×]+/g, '·');
}

export function readAxis(items: Nested, sizes: NamedSizes): Axis {
  if (items[0] === '-') throw new Unreadable('Write the size out: a −1 leaves it to be worked out.');
  const [value, label] = [valueOf(items, sizes), labelOf(items)];
  const size = Math.round(value);
  if (size >= 1 && Number.isSafeInteger(size) && isClose(value, size)) return { size, label };
  throw new Unreadable(`$${label}$ is not a size: an axis counts things, so it is a whole number from 1 up.`);
}
