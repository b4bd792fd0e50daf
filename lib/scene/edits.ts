// The changes that a reader can make. Each gives a new scene, and shares what it leaves alone.
import { type Convention, rewrite } from '@/lib/attention/convention';
import { ROLES, type Role } from '@/lib/attention/head';
import { type Vector, range, withItem } from '@/lib/linalg/matrix';
import { type EntryMatrix, columnCount, toEntry } from '@/lib/numbers/entry';
import {
  LETTERS,
  MAP_KEYS,
  type MatrixKey,
  type Scene,
  type Step,
  type TokenKey,
  cleanName,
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
  return { ...scene, ...Object.fromEntries(rewritten), conv };
}

export function withTokenCount(scene: Scene, key: TokenKey, count: number): Scene {
  const tokens = matrixAt(scene, key);
  return withGrid(scene, key, resized(tokens, count, columnCount(tokens), true));
}

/** A coordinate that has not moved keeps its formula. */
function withRow(grid: EntryMatrix, row: number, point: Vector): EntryMatrix {
  return withItem(
    grid,
    row,
    grid[row].map((old, at) => (old.value === point[at] ? old : toEntry(point[at]))),
  );
}

export function withPoint(scene: Scene, key: TokenKey | 'start', row: number, point: Vector): Scene {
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

/** What is set aside is resized along with the rest, so that it still fits when it comes back. */
function withWidth(scene: Scene, key: `b${Role}` | 'memory', width: number): Scene {
  const [shown, hidden] = [scene[key], scene.aside?.[key]];
  if (shown) return withGrid(scene, key, padded(shown, width));
  return hidden ? { ...scene, aside: { ...scene.aside, [key]: padded(hidden, width) } } : scene;
}

function withRoleSize(scene: Scene, role: Role, outputs: number): Scene {
  const next = withMapSize(scene, `w${role}`, columnCount(matrixAt(scene, sourceOf(scene, role))), outputs);
  return withWidth(next, `b${role}`, outputs);
}

/** Crops or pads the maps and biases until they fit the tokens and each other. */
export function fitted(scene: Scene, dk = outputsOf(scene, 'wq'), dv = outputsOf(scene, 'wv')): Scene {
  return ROLES.reduce((next, role) => withRoleSize(next, role, role === 'v' ? dv : dk), scene);
}

export function withModelWidth(scene: Scene, width: number): Scene {
  return fitted(withWidth({ ...scene, x: padded(scene.x, width) }, 'memory', width));
}

export function withBiases(scene: Scene, on: boolean): Scene {
  const { bq, bk, bv, aside } = scene;
  if (!on) return { ...scene, bq: undefined, bk: undefined, bv: undefined, aside: { ...aside, bq, bk, bv } };
  return ROLES.reduce((next, role) => {
    const zeros = padded([[]], outputsOf(scene, `w${role}`));
    return withGrid(next, `b${role}`, aside?.[`b${role}`] ?? zeros);
  }, scene);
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
