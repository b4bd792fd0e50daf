// Puts what was pasted or opened into a scene. This brings in the parsers, so it is imported on first need.
import { formatShape } from '@/lib/numbers/entry';
import { Refusal, orRefusal } from '@/lib/paste/account';
import { checkNames } from '@/lib/paste/cells';
import { areNames } from '@/lib/paste/columns';
import type { Offer } from '@/lib/paste/read';
import { counted, listed, quoted } from '@/lib/site/words';
import { withGiven, withGrid, withOutputProjection, withTokenCount } from '../edits';
import { headResults } from '../results';
import { MAX_SCENE_TOKENS, type MatrixKey, type Scene, type TokenKey, isRole, titleOf } from '../scene';
import { readSceneJson } from './json';

interface Change {
  change: (scene: Scene) => Scene;
  note: string;
}

export type PasteEffect = Change | { refusal: string };

export function placeOffer({ grid, names, leftOut }: Offer, key: MatrixKey): Change {
  const notes = [`${titleOf(key)} is now ${formatShape(grid)}.`];
  if (names) notes.push('The labels name the tokens.');
  if (leftOut.length > 0) notes.push(`Left out: ${[...new Set(leftOut)].map(quoted).join(', ')}.`);
  return {
    // The old names belong to the old tokens, unless there are just as many.
    change(scene) {
      // A file may be opened into a part that is switched off.
      const ready = isRole(key)
        ? withGiven(scene, true, headResults(scene))
        : key === 'bo' && !scene.wo
          ? withOutputProjection(scene, true)
          : scene;
      return withGrid(ready, key, grid, names ?? (grid.length === scene[key]?.length ? undefined : []));
    },
    note: notes.join(' '),
  };
}

/** The playground's own JSON replaces the whole scene. Any other text gives nothing. */
export function placeJson(text: string): PasteEffect | undefined {
  if (!/"version"\s*:(?!\s*\[)|"w[qkv]"\s*:\s*\[\s*\[/.test(text)) return undefined;
  return orRefusal(() => {
    // Markdown's fences come along when code is copied from a chat or a README.
    const { scene, leftOut } = readSceneJson(text.replace(/^```\w*\r?$/gm, '').trim());
    const note =
      leftOut.length > 0
        ? `Opened the scene from its JSON, but left out ${listed(leftOut.map(quoted))}, which the playground does not use.`
        : 'Opened the whole scene from its JSON.';
    return { change: () => scene, note };
  });
}

/**
 * A column, a row or a sentence of words names the tokens from `start` on, or all of them if it has a name for each. Tokens are added
 * for any names over. Text that holds rows of numbers gives nothing.
 */
export function placeNames(
  text: string,
  scene: Scene,
  key: TokenKey,
  start: number,
): PasteEffect | undefined {
  const isSentence = !/[\r\n\t]/.test(text.trim());
  const names = text
    .trim()
    .split(isSentence ? /\s+/ : /\r\n|[\r\n\t]/)
    .map((name) => name.trim());
  const holdsNumbers =
    !areNames(names) || names.some((name) => /[,;:=|[(] ?[-−]?\.?\d|\d[ ,;]+[-−]?\d/.test(name));
  if (holdsNumbers && !isSentence) return undefined;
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
