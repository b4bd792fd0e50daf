// Says which sizes do not fit together, with both shapes.
import { ROLES, type Role } from '@/lib/attention/head';
import { formatShape, widthOf } from '@/lib/numbers/entry';
import { counted } from '@/lib/site/words';
import { outputsOf } from './edits';
import { type GridKey, type Scene, gridOf, inByOut, sourceOf, titleOf } from './scene';

function described(scene: Scene, key: GridKey): string {
  const title = titleOf(key);
  const name = title.startsWith('Matrix') ? `matrix ${key.toUpperCase()}` : `the ${title.toLowerCase()}`;
  return `${name} is ${formatShape(gridOf(scene, key))}`;
}

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function inputMisfit(scene: Scene, map: GridKey, source: GridKey, given: number, verb: string): string[] {
  const taken = inByOut(scene, map).length;
  if (taken === given) return [];
  const form = scene.conv === 'col' ? 'W x' : 'x W';
  const takes = `${described(scene, map)}, so as ${form} it takes ${counted(taken, 'number')}`;
  return [sentence(`${takes}, but ${described(scene, source)} and ${verb} ${given}`)];
}

/** What stops one role's vectors from being worked out. */
export function roleMisfits(scene: Scene, role: Role): string[] {
  const [source, bias] = [sourceOf(scene, role), scene[`b${role}`]];
  const outputs = outputsOf(scene, `w${role}`);
  const found = inputMisfit(scene, `w${role}`, source, widthOf(gridOf(scene, source)), 'each token has');
  if (!bias || widthOf(bias) === outputs) return found;
  const gives = `${described(scene, `w${role}`)} and gives ${counted(outputs, 'number')}`;
  return [...found, sentence(`${gives}, but ${described(scene, `b${role}`)}`)];
}

export function headMisfits(scene: Scene): string[] {
  const found = ROLES.flatMap((role) => roleMisfits(scene, role));
  const [queries, keys] = [outputsOf(scene, 'wq'), outputsOf(scene, 'wk')];
  if (queries === keys) return found;
  const shapes = `${described(scene, 'wq')} and ${described(scene, 'wk')}`;
  const lengths = `a query has ${counted(queries, 'number')} and a key has ${keys}`;
  return [...found, sentence(`${shapes}, so ${lengths}. A dot product needs the same count in both`)];
}

export function chainMisfits(scene: Scene): string[] {
  return scene.chain.flatMap(({ letter }, index) => {
    const before = scene.chain[index - 1]?.letter;
    return before
      ? inputMisfit(scene, letter, before, outputsOf(scene, before), 'gives')
      : inputMisfit(scene, letter, 'start', widthOf(scene.start), 'has');
  });
}
