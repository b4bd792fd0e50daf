// The changes that a reader can make. Each gives a new scene, and shares what it leaves alone.
import { type Convention, rewrite } from '@/lib/attention/convention';
import { ROLES, type Role } from '@/lib/attention/head';
import { type Matrix, type Vector, range, transpose, withItem } from '@/lib/linalg/matrix';
import { type EntryMatrix, columnCount, toEntries, toEntry } from '@/lib/numbers/entry';
import {
  LETTERS,
  MAP_KEYS,
  MAX_WIDTH,
  type MatrixKey,
  type SWITCHED_KEYS,
  type Scene,
  type Step,
  type TokenKey,
  cleanName,
  countOf,
  inByOut,
  isTokenKey,
  matrixAt,
  namesFor,
  sourceOf,
} from './scene';

const [ZERO, ONE] = [toEntry(0), toEntry(1)];

/** Crops or pads. New entries are those of an identity, wrapped round if `wraps`, so that no new token is all zeros. */
function resized(grid: EntryMatrix, rows: number, columns: number, wraps = false): EntryMatrix {
  return range(rows).map((row) =>
    range(columns).map((at) => grid[row]?.[at] ?? ((wraps ? row % columns : row) === at ? ONE : ZERO)),
  );
}

function padded(grid: EntryMatrix, columns: number): EntryMatrix {
  return grid.map((row) => range(columns).map((at) => row[at] ?? ZERO));
}

export function withGrid(
  scene: Scene,
  key: MatrixKey,
  grid: EntryMatrix | undefined,
  names?: readonly string[],
): Scene {
  const next = { ...scene, [key]: grid };
  if (!isTokenKey(key) || (!names && grid?.length === scene[key]?.length)) return next;
  return { ...next, names: { ...scene.names, [key]: namesFor(grid, names ?? scene.names[key]) } };
}

export function withName(scene: Scene, key: TokenKey, index: number, name: string): Scene {
  return { ...scene, names: { ...scene.names, [key]: withItem(scene.names[key], index, cleanName(name)) } };
}

/** Transposes every map, so that every result stays. */
export function withConvention(scene: Scene, conv: Convention): Scene {
  const rewritten = MAP_KEYS.map((key) => [key, scene[key] && rewrite(scene[key], scene.conv, conv)]);
  const hidden = scene.aside?.wo && {
    aside: { ...scene.aside, wo: rewrite(scene.aside.wo, scene.conv, conv) },
  };
  return { ...scene, ...Object.fromEntries(rewritten), ...hidden, conv };
}

/** Reads the maps on view in another convention, with their numbers as they stand. Those of the other view keep their meaning. */
export function withNumbersKept(scene: Scene, conv: Convention): Scene {
  const rewritten = withConvention(scene, conv);
  const { wq, wk, wv, wo } = scene.view === 'head' ? scene : rewritten;
  const { aside } = rewritten;
  return { ...(scene.view === 'head' ? rewritten : scene), wq, wk, wv, wo, conv, ...(aside && { aside }) };
}

/** For tokens that were written one to a column. */
export function withTokensTransposed(scene: Scene): Scene {
  const next = withGrid(scene, 'x', transpose(scene.x), []);
  return scene.memory ? withGrid(next, 'memory', transpose(scene.memory), []) : next;
}

/** Whether the tokens would still be within the limits. */
export function canTransposeTokens({ x, memory = [] }: Scene): boolean {
  return Math.max(x.length, memory.length) <= MAX_WIDTH;
}

/** Crops a mask to the queries and keys that there are, or pads it with entries that hide nothing. */
function withFittedMask(scene: Scene): Scene {
  const { mask } = scene;
  if (typeof mask === 'string') return scene;
  return { ...scene, mask: maskWhere(scene, (query, key) => mask[query]?.[key] !== 0) };
}

export function maskWhere(scene: Scene, isOpen: (query: number, key: number) => boolean): Matrix {
  return range(countOf(scene, 'q')).map((query) =>
    range(countOf(scene, 'k')).map((key) => Number(isOpen(query, key))),
  );
}

/** Given keys and values change their number together. */
export function withTokenCount(scene: Scene, key: TokenKey | 'q' | 'k', count: number): Scene {
  const resize = (next: Scene, each: MatrixKey): Scene => {
    const tokens = matrixAt(next, each);
    return withGrid(next, each, resized(tokens, count, columnCount(tokens), true));
  };
  return withFittedMask((key === 'k' ? (['k', 'v'] as const) : [key]).reduce(resize, scene));
}

/** A coordinate that has not moved keeps its formula. */
function withRow(grid: EntryMatrix, row: number, point: Vector): EntryMatrix {
  return withItem(
    grid,
    row,
    grid[row].map((old, at) => (old.value === point[at] ? old : toEntry(point[at]))),
  );
}

export function withPoint(scene: Scene, key: TokenKey | Role | 'start', row: number, point: Vector): Scene {
  return withGrid(scene, key, withRow(matrixAt(scene, key), row, point));
}

/** Sets where a map sends one basis vector. */
export function withBasisImage(scene: Scene, key: MatrixKey, index: number, point: Vector): Scene {
  return withGrid(scene, key, rewrite(withRow(inByOut(scene, key), index, point), 'row', scene.conv));
}

function withMapSize(scene: Scene, key: MatrixKey, inputs: number, outputs: number): Scene {
  return withGrid(scene, key, rewrite(resized(inByOut(scene, key), inputs, outputs), 'row', scene.conv));
}

export function outputsOf(scene: Scene, key: MatrixKey): number {
  const grid = matrixAt(scene, key);
  return scene.conv === 'row' ? columnCount(grid) : grid.length;
}

/** The number of entries in a query, a key or a value, with all heads together. */
export function dimensionOf(scene: Scene, role: Role): number {
  const given = scene[role];
  return given ? columnCount(given) : outputsOf(scene, `w${role}`);
}

/** What is set aside is resized along with the rest, so that it still fits when it comes back. */
function withWidth(scene: Scene, key: `b${Role | 'o'}` | 'memory', width: number): Scene {
  const [shown, hidden] = [scene[key], scene.aside?.[key]];
  if (shown) return withGrid(scene, key, padded(shown, width));
  return hidden ? { ...scene, aside: { ...scene.aside, [key]: padded(hidden, width) } } : scene;
}

function withRoleSize(scene: Scene, role: Role, outputs: number): Scene {
  const given = scene[role];
  if (given)
    return withGrid(
      scene,
      role,
      resized(padded(given, outputs), countOf(scene, role === 'v' ? 'k' : role), outputs),
    );
  const next = withMapSize(scene, `w${role}`, columnCount(matrixAt(scene, sourceOf(scene, role))), outputs);
  return withWidth(next, `b${role}`, outputs);
}

/** Crops or pads the matrices and the mask until they fit the tokens, the heads and each other. */
export function fitted(scene: Scene, dk = dimensionOf(scene, 'q'), dv = dimensionOf(scene, 'v')): Scene {
  const { heads } = scene;
  const divisible = (size: number): number =>
    heads * Math.min(Math.ceil(size / heads), Math.floor(MAX_WIDTH / heads));
  const next = withFittedMask(
    ROLES.reduce((each, role) => withRoleSize(each, role, divisible(role === 'v' ? dv : dk)), scene),
  );
  return next.wo ? withOutputSize(next, outputsOf(next, 'wo')) : next;
}

export function withOutputSize(scene: Scene, outputs: number): Scene {
  return withWidth(withMapSize(scene, 'wo', dimensionOf(scene, 'v'), outputs), 'bo', outputs);
}

/** Switches matrices off. One that is off already stays where it was put. */
function setAside(scene: Scene, keys: readonly (typeof SWITCHED_KEYS)[number][]): Scene {
  return keys.reduce<Scene>(
    (next, key) => ({
      ...next,
      [key]: undefined,
      aside: { ...next.aside, [key]: next[key] ?? next.aside?.[key] },
    }),
    scene,
  );
}

/** A new W_O is the identity, so that nothing jumps. */
export function withOutputProjection(scene: Scene, on: boolean): Scene {
  if (!on) return setAside(scene, ['wo', 'bo']);
  const size = dimensionOf(scene, 'v');
  const next = { ...scene, wo: scene.aside?.wo ?? resized([], size, size) };
  return hasBiases(scene) ? withBias(next, 'o') : next;
}

/** `start` holds what the maps give now, where they fit. Without it, a new matrix is an identity. */
export function withGiven(scene: Scene, on: boolean, start: Partial<Record<Role, Matrix>> = {}): Scene {
  if (!on) return setAside(scene, ROLES);
  return ROLES.reduce((next, role) => {
    const fresh = start[role]
      ? toEntries(start[role])
      : resized([], countOf(scene, role), dimensionOf(scene, role));
    return withGrid(next, role, scene[role] ?? scene.aside?.[role] ?? fresh);
  }, scene);
}

export function withModelWidth(scene: Scene, width: number): Scene {
  return fitted(withWidth({ ...scene, x: padded(scene.x, width) }, 'memory', width));
}

export function hasBiases({ bq, bk, bv, bo }: Scene): boolean {
  return Boolean(bq ?? bk ?? bv ?? bo);
}

function withBias(scene: Scene, map: Role | 'o'): Scene {
  return withGrid(scene, `b${map}`, scene.aside?.[`b${map}`] ?? padded([[]], outputsOf(scene, `w${map}`)));
}

export function withBiases(scene: Scene, on: boolean): Scene {
  if (!on) return setAside(scene, ['bq', 'bk', 'bv', 'bo']);
  return (scene.wo ? ([...ROLES, 'o'] as const) : ROLES).reduce(withBias, scene);
}

/** A new memory starts as a copy of the tokens, so that nothing jumps. */
export function withMemory(scene: Scene, on: boolean): Scene {
  const { memory, names, aside } = scene;
  if (on) return withGrid(scene, 'memory', aside?.memory ?? scene.x, aside?.memoryNames ?? []);
  return {
    ...withGrid(scene, 'memory', undefined, []),
    aside: { ...aside, memory, memoryNames: names.memory },
  };
}

/** Keeps the maps that the steps name, and drops a ReLU that has no map after it. */
export function withChain(scene: Scene, steps: readonly Step[]): Scene {
  const chain = steps.map(({ letter, relu }, index) => ({ letter, relu: relu && index < steps.length - 1 }));
  const unused = LETTERS.filter((letter) => !chain.some((step) => step.letter === letter));
  return { ...scene, ...Object.fromEntries(unused.map((letter) => [letter, undefined])), chain };
}

/** Adds a map, given as out×in, to the end of the chain. Without one it adds an identity that fits. */
export function withNewStep(scene: Scene, map?: EntryMatrix): Scene {
  const letter = LETTERS.find((free) => !scene[free]);
  if (!letter) return scene;
  const size = outputsOf(scene, scene.chain[scene.chain.length - 1].letter);
  const grid = rewrite(map ?? resized([], size, size), 'col', scene.conv);
  return withChain(withGrid(scene, letter, grid), [...scene.chain, { letter, relu: false }]);
}

/** Swaps a map with the next. A ReLU keeps its place in the chain. */
export function withSwap(scene: Scene, index: number): Scene {
  const from = (at: number): number => (at === index ? at + 1 : at === index + 1 ? index : at);
  return withChain(
    scene,
    scene.chain.map(({ relu }, at) => ({ letter: scene.chain[from(at)].letter, relu })),
  );
}

/** Takes a map out. A ReLU on either side of it stays, between the maps that were its neighbours. */
export function withoutStep(scene: Scene, index: number): Scene {
  const { relu } = scene.chain[index];
  const steps = scene.chain.map((step, at) => (at === index - 1 && relu ? { ...step, relu } : step));
  return withChain(scene, steps.toSpliced(index, 1));
}

/** Crops or pads each map of the chain until it takes what the one before gives. */
export function fittedChain(scene: Scene): Scene {
  return scene.chain.reduce((next, { letter }, index) => {
    const inputs = index === 0 ? columnCount(scene.start) : outputsOf(next, scene.chain[index - 1].letter);
    return withMapSize(next, letter, inputs, outputsOf(next, letter));
  }, scene);
}
