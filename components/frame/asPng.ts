// An element as a PNG. modern-screenshot draws a copy that has every computed style written into it.
import { scrolls } from './scrollers';

const PLACE = 'data-place-in-picture';

function isOneLine(element: Element): boolean {
  const contents = new Range();
  contents.selectNodeContents(element);
  const boxes = [...contents.getClientRects()];
  // Middles, since the boxes of two close lines overlap.
  const lowest = boxes.reduce((middle, { top, bottom }) => Math.max(middle, (top + bottom) / 2), -Infinity);
  return boxes.length > 0 && boxes.every(({ bottom }) => bottom > lowest);
}

/** A copy is drawn from its markup, which says only how each control began. */
function writeState(copy: HTMLElement, original: HTMLElement): void {
  if (original instanceof HTMLOptionElement) copy.toggleAttribute('selected', original.selected);
  if (original instanceof HTMLInputElement) copy.toggleAttribute('checked', original.checked);
  if (original instanceof HTMLTextAreaElement) copy.textContent = original.value;
}

/** The styles that the copy needs besides, where computed ones do not give the same layout back. */
function correctionsOf(element: HTMLElement, root: HTMLElement): string {
  const { top } = element.getBoundingClientRect();
  const isAutomatic = (margin: string): boolean =>
    element !== root && String(element.computedStyleMap?.().get(margin)) === 'auto';
  return [
    // Widths are rounded, so a line that fitted exactly would break.
    isOneLine(element) && 'text-wrap-mode: nowrap; flex-wrap: nowrap',
    // Chromium gives an automatic margin in a grid as 0.
    isAutomatic('margin-left') && 'margin-left: auto; margin-inline-start: auto',
    isAutomatic('margin-right') && 'margin-right: auto; margin-inline-end: auto',
    // On the page, this margin moved the root along with it.
    top === root.getBoundingClientRect().top && 'margin-top: 0; margin-block-start: 0',
    // A table's height is read with its caption and set without it.
    element.matches('table') && 'height: auto; block-size: auto',
    // A scroll bar would cover the last row.
    scrolls(element) && 'overflow: hidden',
    // Firefox draws no track for a slider in a picture.
    element.matches('[type=range]') && 'background: linear-gradient(gray, gray) center / 98% 2px no-repeat',
    // Hidden and not left out, so that nothing else moves.
    element.matches('.screen-only') && 'opacity: 0',
  ]
    .filter(Boolean)
    .join(';');
}

/** `margin` is in the page's pixels, and `scale` is the picture's pixels to one of those. */
export async function asPng(root: HTMLElement, margin: number, scale: number): Promise<Blob> {
  const { domToBlob } = await import('modern-screenshot');
  const { offsetWidth: width, offsetHeight: height } = root;
  const { backgroundColor } = getComputedStyle(document.body);
  const originals = [root, ...root.querySelectorAll('*')].filter((node) => node instanceof HTMLElement);
  const corrections = originals.map((original) => correctionsOf(original, root));
  originals.forEach((original, index) => original.setAttribute(PLACE, String(index)));
  try {
    return await domToBlob(root, {
      width: width + 2 * margin,
      height: height + 2 * margin,
      scale,
      backgroundColor,
      style: {
        width: `${width}px`,
        height: `${height}px`,
        translate: `${margin}px ${margin}px`,
        scale: 'none',
        borderRadius: '0',
        // Firefox leaves the margin clear otherwise.
        ...(margin > 0 && { boxShadow: `0 0 0 ${2 * margin}px ${backgroundColor}` }),
      },
      features: { restoreScrollPosition: true },
      filter: (node) => !(node instanceof HTMLDialogElement),
      onCloneEachNode(copy) {
        if (!(copy instanceof HTMLElement) || !copy.hasAttribute(PLACE)) return;
        const place = Number(copy.getAttribute(PLACE));
        copy.style.cssText += `;${corrections[place]}`;
        writeState(copy, originals[place]);
      },
    });
  } finally {
    originals.forEach((original) => original.removeAttribute(PLACE));
  }
}
