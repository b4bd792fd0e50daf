// Puts what was pasted or opened into a scene. This brings in the parsers, so it is imported on first need.
import { formatShape } from '@/lib/numbers/entry';
import { Refusal, orRefusal } from '@/lib/paste/account';
import { checkNames } from '@/lib/paste/cells';
import { areNames } from '@/lib/paste/columns';
import type { Offer } from '@/lib/paste/read';
import { counted, quoted } from '@/lib/site/words';
import { withGrid, withTokenCount } from '../edits';
import { MAX_SCENE_TOKENS, type MatrixKey, type Scene, type TokenKey, titleOf } from '../scene';
import { readSceneJson } from './json';

export type PasteEffect = { change: (scene: Scene) => Scene; note: string } | { refusal: string };

export function placeOffer({ grid, names, leftOut }: Offer, key: MatrixKey): PasteEffect {
  const notes = [`${titleOf(key)} is now ${formatShape(grid)}.`];
  if (names) notes.push('The labels name the tokens.');
  if (leftOut.length > 0) notes.push(`Left out: ${[...new Set(leftOut)].map(quoted).join(', ')}.`);
  return {
    // The old names belong to the old tokens, unless there are just as many.
    change: (scene) =>
      withGrid(scene, key, grid, names ?? (grid.length === scene[key]?.length ? undefined : [])),
    note: notes.join(' '),
  };
}

/** The playground's own JSON replaces the whole scene. Any other text gives nothing. */
export function placeJson(text: string): PasteEffect | undefined {
  if (!/"version"\s*:(?!\s*\[)|"w[qkv]"\s*:\s*\[\s*\[/.test(text)) return undefined;
  return orRefusal(() => {
    // Markdown's fences come along when code is copied from a chat or a README.
    const scene = readSceneJson(text.replace(/^```\w*\r?$/gm, '').trim());
    return { change: () => scene, note: 'Opened the whole scene from its JSON.' };
  });
}

/**
 * A column or row of words names the tokens from `start` on, or all of them if it has a name for each. Tokens are added
 * for any names over. Text that holds rows of numbers gives nothing.
 */
export function placeNames(
  text: string,
  scene: Scene,
  key: TokenKey,
  start: number,
): PasteEffect | undefined {
  const names = text
    .trim()
    .split(/\r\n|[\r\n\t]/)
    .map((name) => name.trim());
  if (!areNames(names) || names.some((name) => /[,;:=|[(] ?[-−]?\.?\d|\d[ ,;]+[-−]?\d/.test(name)))
    return undefined;
  return orRefusal(() => {
    checkNames(names);
    const old = scene.names[key];
    const all = names.length === old.length ? names : old.toSpliced(start, names.length, ...names);
    if (all.length > MAX_SCENE_TOKENS)
      throw new Refusal(`That makes ${all.length} tokens, and the limit is ${MAX_SCENE_TOKENS}.`);
    const added =
      all.length > old.length ? ` Added ${counted(all.length - old.length, 'token')} to take them all.` : '';
    return {
      change: (current) => withGrid(current, key, withTokenCount(current, key, all.length)[key], all),
      note: `Named ${counted(names.length, 'token')}.${added}`,
    };
  });
}
