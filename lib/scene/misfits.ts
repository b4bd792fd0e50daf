// Says which sizes do not fit together, with both shapes.
import { ROLES, type Role } from '@/lib/attention/head';
import { columnCount, formatShape } from '@/lib/numbers/entry';
import { counted } from '@/lib/site/words';
import { outputsOf } from './edits';
import { type MatrixKey, type Scene, inByOut, matrixAt, sourceOf, titleOf } from './scene';

function described(scene: Scene, key: MatrixKey): string {
  const title = titleOf(key);
  const name = title.startsWith('Matrix') ? `matrix ${key.toUpperCase()}` : `the ${title.toLowerCase()}`;
  return `${name} is ${formatShape(matrixAt(scene, key))}`;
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
  const [source, bias] = [sourceOf(scene, role), scene[`b${role}`]];
  const outputs = outputsOf(scene, `w${role}`);
  const found = inputMisfit(
    scene,
    `w${role}`,
    source,
    columnCount(matrixAt(scene, source)),
    'each token has',
  );
  if (!bias || columnCount(bias) === outputs) return found;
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
      : inputMisfit(scene, letter, 'start', columnCount(scene.start), 'has');
  });
}
