// Everything that the playground holds. Inputs only: each result is derived from these.
import { type Convention, rewrite } from '@/lib/attention/convention';
import { type Mask, ROLES, type Role } from '@/lib/attention/head';
import { TOY, WORDS } from '@/lib/attention/toyHead';
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { type EntryMatrix, isFormula, toEntries } from '@/lib/numbers/entry';

export const MAX_SCENE_TOKENS = 32;
export const MAX_WIDTH = 16;
export const MAX_NAME_LENGTH = 60;

export const LETTERS = ['a', 'b', 'c', 'd', 'e', 'f'] as const;
type Letter = (typeof LETTERS)[number];

export type TokenKey = 'x' | 'memory';
/** Each matrix of a scene. The same word names it in a link. */
export type MatrixKey = TokenKey | Role | `w${Role | 'o'}` | `b${Role | 'o'}` | 'start' | Letter;

export interface Step {
  readonly letter: Letter;
  /** A ReLU stands between this map and the next. Never set on the last. */
  readonly relu: boolean;
}

type AlwaysHeld = 'x' | `w${Role}` | 'start';

/**
 * Tokens are rows. Weights and the bench's maps are as the reader writes them, under `conv`. A bias and `start`
 * are single rows. If `q`, `k` and `v` are there, the working starts from them, and the tokens and their maps are not used.
 * Sizes need not fit together: a new example arrives one matrix at a time.
 */
export type Scene = Readonly<
  Record<AlwaysHeld, EntryMatrix> & Partial<Record<Exclude<MatrixKey, AlwaysHeld>, EntryMatrix>>
> & {
  readonly view: 'head' | 'bench';
  readonly conv: Convention;
  readonly scaled: boolean;
  readonly mask: Mask;
  /** The queries, keys and values are each cut into this many equal parts. */
  readonly heads: number;
  /** One for each row of `x`, and of `memory`. Blank where a token has no name. */
  readonly names: Readonly<Record<TokenKey, readonly string[]>>;
  readonly chain: readonly Step[];
  /** What a switch has turned off, for when it is turned on again. It is no part of any result, link or file. */
  readonly aside?: Partial<Record<(typeof SWITCHED_KEYS)[number], EntryMatrix>> & {
    readonly memoryNames?: readonly string[];
  };
};

export const MAP_KEYS = ['wq', 'wk', 'wv', 'wo', ...LETTERS] as const;
/** The matrices that a switch turns on and off. */
export const SWITCHED_KEYS = ['bq', 'bk', 'bv', 'memory', 'wo', 'bo', ...ROLES] as const;
export const HEAD_KEYS = ['x', 'wq', 'wk', 'wv', ...SWITCHED_KEYS] as const;
export const GRID_KEYS: readonly MatrixKey[] = [...HEAD_KEYS, 'start', ...LETTERS];

const TITLES: Partial<Record<MatrixKey, string>> = {
  x: 'Input matrix',
  memory: 'Memory matrix',
  wq: 'Query matrix',
  wk: 'Key matrix',
  wv: 'Value matrix',
  bq: 'Query bias',
  bk: 'Key bias',
  bv: 'Value bias',
  wo: 'Output matrix',
  bo: 'Output bias',
  q: 'Given queries',
  k: 'Given keys',
  v: 'Given values',
  start: 'Input vector',
};

export function titleOf(key: MatrixKey): string {
  return TITLES[key] ?? `Matrix ${key.toUpperCase()}`;
}

/** A matrix's name in LaTeX and in code: `X`, `W_Q`, `b_K`. */
export function symbolOf(key: MatrixKey): string {
  if (/^[wb][qkvo]$/.test(key)) return `${key[0] === 'w' ? 'W' : 'b'}_${key[1].toUpperCase()}`;
  return key === 'start' ? 'x' : key[0].toUpperCase();
}

export function isTokenKey(key: MatrixKey): key is TokenKey {
  return key === 'x' || key === 'memory';
}

export function isRole(key: unknown): key is Role {
  return ROLES.some((role) => role === key);
}

/** The matrices that the results depend on. */
export function usedKeys(scene: Scene): MatrixKey[] {
  const keys: readonly MatrixKey[] = scene.q ? [...ROLES, 'wo', 'bo'] : HEAD_KEYS;
  return keys.filter((key) => scene[key]);
}

/** Whether the reader writes fractions or formulas and no decimals in these matrices, and so would want 1/2 for 0.5. */
export function writesFractions(scene: Scene, keys: readonly MatrixKey[]): boolean {
  const entries = keys.flatMap((key) => scene[key]?.flat() ?? []);
  return (
    entries.some(isFormula) && entries.every((entry) => isFormula(entry) || Number.isInteger(entry.value))
  );
}

export function maxRowsOf(key: MatrixKey): number {
  if (isTokenKey(key) || isRole(key)) return MAX_SCENE_TOKENS;
  return MAP_KEYS.some((map) => map === key) ? MAX_WIDTH : 1;
}

/** Which tokens a role's map is applied to. */
export function sourceOf(scene: Scene, role: Role): TokenKey {
  return role !== 'q' && scene.memory ? 'memory' : 'x';
}

/** A matrix that the scene is known to hold, such as a map of its chain. */
export function matrixAt(scene: Scene, key: MatrixKey): EntryMatrix {
  const grid = scene[key];
  if (!grid) throw new RangeError(`The scene has no ${key}.`);
  return grid;
}

/** A map as in×out, whichever way the reader writes it. */
export function inByOut(scene: Scene, key: MatrixKey): EntryMatrix {
  return rewrite(matrixAt(scene, key), scene.conv, 'row');
}

/** What comes first and what it then goes through, in the order in which the convention writes them. */
export function ordered<T>(scene: Scene, first: T, then: T): T[] {
  return scene.conv === 'col' ? [then, first] : [first, then];
}

/** One line of whole characters, within the limit. */
export function cleanName(name: string): string {
  const characters = Array.from(name.slice(0, 2 * MAX_NAME_LENGTH)).slice(0, MAX_NAME_LENGTH);
  return characters.join('').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu, ' ');
}

export function namesFor(tokens: EntryMatrix | undefined, names: readonly string[]): string[] {
  return (tokens ?? []).map((_, index) => cleanName(names[index] ?? ''));
}

/** What to call each token: its name, or else its number. */
export function labelsOf(scene: Scene, key: TokenKey): string[] {
  return scene.names[key].map((name, index) => (name.trim() ? name : String(index + 1)));
}

/** How many queries, keys or values there are. */
export function countOf(scene: Scene, role: Role): number {
  return (scene[role] ?? matrixAt(scene, sourceOf(scene, role))).length;
}

/** What to call the rows of Q, K or V. Rows that were given directly belong to no token, so they have numbers. */
export function roleLabels(scene: Scene, role: Role): string[] {
  return scene[role]?.map((_, index) => String(index + 1)) ?? labelsOf(scene, sourceOf(scene, role));
}

export function tokenCount({ x, memory = [] }: Scene): number {
  return x.length + memory.length;
}

/** What a link or a file leaves out: the worked example, with two more tokens for it to attend to. */
export const DEFAULT_SCENE: Scene = {
  view: 'head',
  conv: 'col',
  scaled: true,
  mask: 'none',
  heads: 1,
  x: toEntries([WORKED_EXAMPLE.x, [-1, 1], [1, -1]]),
  names: { x: ['the', 'cat', 'sat'], memory: [] },
  wq: toEntries(WORKED_EXAMPLE.wq),
  wk: toEntries(WORKED_EXAMPLE.wk),
  wv: toEntries(WORKED_EXAMPLE.wv),
  start: toEntries([WORKED_EXAMPLE.x]),
  a: toEntries(WORKED_EXAMPLE.wq),
  b: toEntries(WORKED_EXAMPLE.wv),
  chain: [
    { letter: 'a', relu: false },
    { letter: 'b', relu: false },
  ],
};

/** What the playground shows without a link: chapter 5's head, in which “it” reads “cat”. */
export const OPENING_SCENE: Scene = {
  ...DEFAULT_SCENE,
  // Nearly every tutorial writes X W.
  conv: 'row',
  x: toEntries(TOY.x),
  names: { x: WORDS, memory: [] },
  wq: toEntries(TOY.wq),
  wk: toEntries(TOY.wk),
  wv: toEntries(TOY.wv),
  a: toEntries(rewrite(WORKED_EXAMPLE.wq, 'col', 'row')),
  b: toEntries(rewrite(WORKED_EXAMPLE.wv, 'col', 'row')),
};

export const MASK_RULE =
  'none, causal, or rows of equal length that hold 1 for a key that may be used and 0 for a hidden key';

export function isMask(rows: readonly (readonly unknown[])[]): boolean {
  const sides = [rows.length, rows[0]?.length ?? 0];
  return (
    sides.every((side) => side >= 1 && side <= MAX_SCENE_TOKENS) &&
    rows.every((row) => row.length === sides[1] && row.every((entry) => entry === 0 || entry === 1))
  );
}
