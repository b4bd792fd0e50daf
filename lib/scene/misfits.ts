// Says which sizes do not fit together, with both shapes.
import { ROLES, type Role } from '@/lib/attention/head';
import { columnCount, formatShape } from '@/lib/numbers/entry';
import { counted } from '@/lib/site/words';
import { dimensionOf, outputsOf } from './edits';
import { type MatrixKey, type Scene, countOf, inByOut, isRole, matrixAt, sourceOf, titleOf } from './scene';

function described(scene: Scene, key: MatrixKey): string {
  const title = titleOf(key);
  const name = title.startsWith('Matrix') ? `matrix ${key.toUpperCase()}` : `the ${title.toLowerCase()}`;
  return `${name} ${isRole(key) ? 'are' : 'is'} ${formatShape(matrixAt(scene, key))}`;
}

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function inputMisfit(scene: Scene, map: MatrixKey, source: MatrixKey, given: number, verb: string): string[] {
  const taken = inByOut(scene, map).length;
  if (taken === given) return [];
  const form = scene.conv === 'col' ? 'W x' : 'x W';
  const takes = `${described(scene, map)}, so as ${form} it takes ${counted(taken, 'number')}`;
  return [sentence(`${takes}, but ${described(scene, source)} and ${verb} ${given}`)];
}

/** What stops one role's vectors from being worked out. */
export function roleMisfits(scene: Scene, role: Role): string[] {
  if (scene[role]) return [];
  const source = sourceOf(scene, role);
  return [
    ...inputMisfit(scene, `w${role}`, source, columnCount(matrixAt(scene, source)), 'each token has'),
    ...biasMisfit(scene, role),
  ];
}

function biasMisfit(scene: Scene, map: Role | 'o'): string[] {
  const [bias, outputs] = [scene[`b${map}`], outputsOf(scene, `w${map}`)];
  if (!bias || columnCount(bias) === outputs) return [];
  const gives = `${described(scene, `w${map}`)} and gives ${counted(outputs, 'number')}`;
  return [sentence(`${gives}, but ${described(scene, `b${map}`)}`)];
}

/** What stops the scores, the weights and the output from being worked out. */
export function attentionMisfits(scene: Scene): string[] {
  const { heads, mask } = scene;
  const of = (role: Role): string => described(scene, scene[role] ? role : `w${role}`);
  const [dq, dk, dv] = ROLES.map((role) => dimensionOf(scene, role));
  const [queries, keys, values] = ROLES.map((role) => countOf(scene, role));
  const uneven = (['q', 'v'] as const).find((role) => dimensionOf(scene, role) % heads !== 0);
  const causes = [
    dq !== dk &&
      `${of('q')} and ${of('k')}, so a query has ${counted(dq, 'number')} and a key has ${dk}. A dot product needs the same count in both`,
    keys !== values && `${of('k')} and ${of('v')}. Each key needs one value`,
    uneven &&
      `${of(uneven)}, and ${counted(uneven === 'q' ? dq : dv, 'number')} cannot be divided equally among ${heads} heads`,
    typeof mask !== 'string' &&
      (mask.length !== queries || mask[0].length !== keys) &&
      `the mask is ${formatShape(mask)}, but there are ${counted(queries, 'query', 'queries')} and ${counted(keys, 'key')}`,
  ];
  return [
    ...ROLES.flatMap((role) => roleMisfits(scene, role)),
    ...causes.flatMap((cause) => (cause ? sentence(cause) : [])),
  ];
}

export function headMisfits(scene: Scene): string[] {
  if (!scene.wo) return attentionMisfits(scene);
  const [source, verb] = scene.v ? (['v', 'each value has'] as const) : (['wv', 'gives'] as const);
  return [
    ...attentionMisfits(scene),
    ...inputMisfit(scene, 'wo', source, dimensionOf(scene, 'v'), verb),
    ...biasMisfit(scene, 'o'),
  ];
}

export function chainMisfits(scene: Scene): string[] {
  return scene.chain.flatMap(({ letter }, index) => {
    const before = scene.chain[index - 1]?.letter;
    return before
      ? inputMisfit(scene, letter, before, outputsOf(scene, before), 'gives')
      : inputMisfit(scene, letter, 'start', columnCount(scene.start), 'has');
  });
}

/** Those of the part that is on view. */
export function misfitsOf(scene: Scene): string[] {
  return scene.view === 'head' ? headMisfits(scene) : chainMisfits(scene);
}
