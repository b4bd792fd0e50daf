// Puts what was pasted or opened into a scene. This brings in the parsers, so it is imported on first need.
import { transpose } from '@/lib/linalg/matrix';
import { formatShape, widthOf } from '@/lib/numbers/entry';
import { withGrid } from '../edits';
import { type GridKey, MAX_WIDTH, type Scene, isTokenKey, maxRowsOf, titleOf } from '../scene';
import { readSceneJson } from './json';
import { readMatrix } from './matrix';
import { Refusal } from './refusal';

export type Placement = { change: (scene: Scene) => Scene; note: string } | { refusal: string };

function placeMatrix(text: string, key: GridKey): Placement {
  const pasted = readMatrix(text);
  const maxRows = maxRowsOf(key);
  const grid = maxRows === 1 && widthOf(pasted.grid) === 1 ? transpose(pasted.grid) : pasted.grid;
  if (grid.length > maxRows || widthOf(grid) > MAX_WIDTH) {
    throw new Refusal(
      `This is ${formatShape(pasted.grid)}, and the limit here is ${maxRows} × ${MAX_WIDTH}.`,
    );
  }

  const notes = [`${titleOf(key)} is now ${formatShape(grid)}.`];
  const skipped = [...pasted.skipped];
  if (pasted.labels && isTokenKey(key)) notes.push('The row labels name the tokens.');
  else if (pasted.labels) skipped.push('the row labels');
  if (skipped.length > 0) notes.push(`Left out: ${skipped.join(' and ')}.`);
  return {
    // The old names belong to the old tokens, unless there are just as many.
    change: (scene) =>
      withGrid(scene, key, grid, pasted.labels ?? (grid.length === scene[key]?.length ? undefined : [])),
    note: notes.join(' '),
  };
}

/** A matrix replaces the one named by `key`. The playground's own JSON replaces the whole scene. */
export function placeText(source: string, key: GridKey): Placement {
  // Markdown's fences come along when code is copied from a chat or a README.
  const text = source.replace(/^```\w*\r?$/gm, '');
  try {
    if (!/^\s*\{\s*(?:"|\})|"version"\s*:/.test(text)) return placeMatrix(text, key);
    const scene = readSceneJson(text.trim());
    return { change: () => scene, note: 'Opened the whole scene from its JSON.' };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
