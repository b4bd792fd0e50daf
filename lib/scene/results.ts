// What follows from a scene: its head, in floating point.
import { rewrite } from '@/lib/attention/convention';
import { type Attention, ROLES, type Role, attend, project } from '@/lib/attention/head';
import { concatenate, split } from '@/lib/linalg/concatenate';
import { type Matrix, type Vector, range } from '@/lib/linalg/matrix';
import { type EntryMatrix, gridValues, rowValues } from '@/lib/numbers/entry';
import { attentionMisfits, headMisfits, roleMisfits } from './misfits';
import { type MatrixKey, type Scene, inByOut, matrixAt, sourceOf } from './scene';

/**
 * A part is missing where the sizes that it needs do not fit. With several heads, `output` is their outputs concatenated,
 * and each head's scores and weights are in the results of its own scene.
 */
export type HeadResults = Partial<Record<Role | 'projected', Matrix> & Attention>;

/** Each head as a scene of its own, with its part of every matrix. The sizes have to fit. */
export function headScenes(scene: Scene): Scene[] {
  const partOf = (key: MatrixKey, head: number): EntryMatrix | undefined => {
    const grid = scene[key];
    if (!grid || !key.startsWith('w')) return grid && split(grid, scene.heads)[head];
    return rewrite(split(inByOut(scene, key), scene.heads)[head], 'row', scene.conv);
  };
  const keys = scene.q ? ROLES : ROLES.flatMap((role) => [`w${role}`, `b${role}`] as const);
  return range(scene.heads).map((head) => ({
    ...scene,
    ...Object.fromEntries(keys.map((key) => [key, partOf(key, head)])),
    heads: 1,
    wo: undefined,
    bo: undefined,
  }));
}

/** W_O as in×out, and its bias. */
export function outputProjectionOf(scene: Scene): { map: Matrix; bias?: Vector } | undefined {
  return scene.wo && { map: gridValues(inByOut(scene, 'wo')), bias: scene.bo && rowValues(scene.bo[0]) };
}

/** The numbers that give one role's vectors. The map is in×out. */
export function inputsOf(scene: Scene, role: Role): { tokens: Matrix; map: Matrix; bias?: Vector } {
  const bias = scene[`b${role}`];
  const tokens = gridValues(matrixAt(scene, sourceOf(scene, role)));
  return { tokens, map: gridValues(inByOut(scene, `w${role}`)), bias: bias && rowValues(bias[0]) };
}

function projection(scene: Scene, role: Role): Matrix | undefined {
  if (scene[role]) return gridValues(scene[role]);
  if (roleMisfits(scene, role).length > 0) return undefined;
  const { tokens, map, bias } = inputsOf(scene, role);
  return project(tokens, map, bias);
}

export function headResults(scene: Scene): HeadResults {
  const [q, k, v] = ROLES.map((role) => projection(scene, role));
  if (!q || !k || !v || attentionMisfits(scene).length > 0) return { q, k, v };
  const attention =
    scene.heads === 1
      ? attend(q, k, v, scene)
      : { output: concatenate(headScenes(scene).map((head) => headResults(head).output ?? [])) };
  const wo = headMisfits(scene).length === 0 ? outputProjectionOf(scene) : undefined;
  return { q, k, v, ...attention, ...(wo && { projected: project(attention.output, wo.map, wo.bias) }) };
}
