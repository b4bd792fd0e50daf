// The way in for text that is pasted on any matrix. The reader and its preview load on first use.
import type { ClipboardEvent, ClipboardEventHandler } from 'react';
import type { EntryMatrix } from '@/lib/numbers/entry';
import { type Pasted, type Target, isOneCell } from '@/lib/paste/target';
import { imported, messageOf } from '@/lib/site/missingScript';

export const PASTE_READER = 'The script that reads matrices';

/** The pasted text and the cell that it was pasted on, unless the cell can take it as if it were typed. */
export function takePaste(event: ClipboardEvent, target: Target): [Pasted, HTMLInputElement] | undefined {
  const [text, html] = ['text', 'text/html'].map((type) => event.clipboardData.getData(type));
  const mathHtml = /<mtable|class="mtable/.test(html) ? html : undefined;
  if (!(event.target instanceof HTMLInputElement) || (!mathHtml && isOneCell(text, target))) return undefined;
  event.preventDefault();
  return [{ text, mathHtml }, event.target];
}

/** In the browser's own bubble, since the dialog is what failed to load. */
function reportNotLoaded(cell: HTMLInputElement, error: unknown): void {
  cell.setCustomValidity(messageOf(error));
  cell.reportValidity();
  // An invalid cell would keep an exercise's form from being sent.
  for (const type of ['input', 'blur'])
    cell.addEventListener(type, () => cell.setCustomValidity(''), { once: true });
}

/** For the element round the cells of a matrix whose size is fixed. */
export function pasteHandler(
  title: string,
  [rows, columns]: readonly [number, number],
  use: (grid: EntryMatrix) => void,
): ClipboardEventHandler {
  const target = { title, rows, columns, isFixed: true };
  return async (event) => {
    const [pasted, cell] = takePaste(event, target) ?? [];
    if (!pasted || !cell) return;
    const preview = await imported(PASTE_READER, import('./settlePaste')).catch((error: unknown) =>
      reportNotLoaded(cell, error),
    );
    const outcome = await preview?.settlePaste(preview.textOf(pasted), target, cell);
    if (outcome && 'grid' in outcome) use(outcome.grid);
  };
}
