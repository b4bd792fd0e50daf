// What follows from a scene: its head and its chain, in floating point.
import { type Attention, ROLES, type Role, attend, project } from '@/lib/attention/head';
import { type Matrix, type Vector, multiply, relu } from '@/lib/linalg/matrix';
import { gridValues, rowValues } from '@/lib/numbers/entry';
import { chainMisfits, headMisfits, roleMisfits } from './misfits';
import { type Scene, inByOut, matrixAt, ordered, sourceOf } from './scene';

/** A part is missing where the sizes that it needs do not fit. */
export type HeadResults = Partial<Record<Role, Matrix> & Attention>;

/** The numbers that give one role's vectors. The map is in×out. */
export function inputsOf(scene: Scene, role: Role): { tokens: Matrix; map: Matrix; bias?: Vector } {
  const bias = scene[`b${role}`];
  const tokens = gridValues(matrixAt(scene, sourceOf(scene, role)));
  return { tokens, map: gridValues(inByOut(scene, `w${role}`)), bias: bias && rowValues(bias[0]) };
}

function projection(scene: Scene, role: Role): Matrix | undefined {
  if (roleMisfits(scene, role).length > 0) return undefined;
  const { tokens, map, bias } = inputsOf(scene, role);
  return project(tokens, map, bias);
}

export function headResults(scene: Scene): HeadResults {
  const [q, k, v] = ROLES.map((role) => projection(scene, role));
  const fits = q && k && v && headMisfits(scene).length === 0;
  return { q, k, v, ...(fits ? attend(q, k, v, scene) : {}) };
}

/** Sends any vector through the first `count` maps of the chain, each with the ReLU that follows it. */
export function chainMap(scene: Scene, count = scene.chain.length): (vector: Vector) => Vector {
  const steps = scene.chain
    .slice(0, count)
    .map((step) => ({ ...step, map: gridValues(inByOut(scene, step.letter)) }));
  return (start) =>
    steps.reduce((vector, step) => {
      const [mapped] = project([vector], step.map);
      return step.relu ? relu(mapped) : mapped;
    }, start);
}

export interface ChainResults {
  /** The vector after each map, and after the ReLU that follows it, if any. */
  stops: Vector[];
  /** All the maps as one, in×out. No matrix can stand for a ReLU, so this leaves them out. */
  product: Matrix;
  direct: Vector;
}

export function chainResults(scene: Scene): ChainResults | undefined {
  if (chainMisfits(scene).length > 0) return undefined;
  const start = rowValues(scene.start[0]);
  const product = scene.chain.map(({ letter }) => gridValues(inByOut(scene, letter))).reduce(multiply);
  return {
    stops: scene.chain.map((_, index) => chainMap(scene, index + 1)(start)),
    product,
    direct: project([start], product)[0],
  };
}

function after(scene: Scene, earlier: string, map: string, gap: string): string {
  return ordered(scene, earlier, map).filter(Boolean).join(gap);
}

/** The first `count` steps as the convention writes them: `B ReLU(A x)`. */
export function routeName(scene: Scene, count: number): string {
  return scene.chain.slice(0, count).reduce((route, { letter, relu }) => {
    const mapped = after(scene, route, letter.toUpperCase(), ' ');
    return relu ? `ReLU(${mapped})` : mapped;
  }, 'x');
}

/** `BA` for columns, and `AB` for rows. */
export function productName(scene: Scene): string {
  return scene.chain.reduce((name, { letter }) => after(scene, name, letter.toUpperCase(), ''), '');
}
