import { widenToShowAll } from './scrollers';

const MARGIN = 32;
/** A slide's words and the figure's tools already keep it from the edges above and below. */
const SLIDE_MARGIN = 16;
/** A page-wide figure is laid out narrower if it can be, or its type would hardly grow. */
const NARROWEST_LAYOUT = 980;
const LAYOUT_STEP = 60;
/** A change of height past this is a new arrangement, and not a line that wrapped in the middle of a drag. */
const REARRANGED = 80;
/** How far a figure may shrink so that all of a table is in view. */
const LEAST_SCALE_FOR_A_TABLE = 0.65;

const isSlide = (screen: HTMLElement): boolean => screen.matches('[data-slide]');

function scaleToFit(screen: HTMLElement, contents: HTMLElement): number {
  const across = (screen.clientWidth - MARGIN) / contents.offsetWidth;
  const down = (screen.clientHeight - (isSlide(screen) ? SLIDE_MARGIN : MARGIN)) / contents.offsetHeight;
  return Math.min(across, down);
}

/** The elements whose contents are cut short, scroll or spill out of them. */
function cramped(contents: HTMLElement): Element[] {
  return [...contents.querySelectorAll('*')].filter(
    (element) => element instanceof HTMLElement && element.scrollWidth > element.clientWidth + 1,
  );
}

/** Sets the width that can be enlarged most, of those that cramp nothing that had room on the page. */
function chooseLayout(screen: HTMLElement, contents: HTMLElement, pageWidth: number, least: number): void {
  function scaleAt(width: number): number {
    contents.style.width = `${width}px`;
    return scaleToFit(screen, contents);
  }
  scaleAt(isSlide(screen) ? pageWidth : Math.min(pageWidth, screen.clientWidth));
  // A slide's figures are made to fit it.
  if (!isSlide(screen)) widenToShowAll(contents, (screen.clientWidth - MARGIN) / LEAST_SCALE_FOR_A_TABLE);
  let best = { width: contents.offsetWidth, scale: scaleToFit(screen, contents) };
  const crampedOnPage = new Set(cramped(contents));
  const widest = pageWidth > NARROWEST_LAYOUT ? screen.clientWidth - MARGIN : 0;
  for (let width = NARROWEST_LAYOUT; width <= widest; width += LAYOUT_STEP) {
    const scale = scaleAt(width);
    const isBetter = scale > Math.max(least, best.scale);
    if (isBetter && cramped(contents).every((element) => crampedOnPage.has(element))) best = { width, scale };
  }
  scaleAt(best.width);
}

/**
 * Scales the contents as one picture, so that type and strokes grow with them, and by no less than `least`. It gives a
 * way to undo that.
 */
export function fitToScreen(
  screen: HTMLElement,
  contents: HTMLElement,
  pageWidth: number,
  least = 1,
): () => void {
  let laidOutHeight = 0;
  const observer = new ResizeObserver((changes) => {
    const isNewScreen = changes.some(({ target }) => target === screen);
    if (isNewScreen || Math.abs(contents.offsetHeight - laidOutHeight) > REARRANGED) {
      chooseLayout(screen, contents, pageWidth, least);
      laidOutHeight = contents.offsetHeight;
    }
    const across = (screen.clientWidth - MARGIN) / contents.offsetWidth;
    const isTooWide = contents.offsetWidth > screen.clientWidth;
    // Shrunk about its middle, a figure that scrolls would begin under a gap.
    const startsAtTop = isTooWide && !isSlide(screen) && contents.offsetHeight > screen.clientHeight;
    contents.style.transformOrigin = startsAtTop ? 'top' : '';
    contents.style.scale = String(
      Math.max(isTooWide ? Math.min(least, across) : least, scaleToFit(screen, contents)),
    );
  });
  // The border box, which a scroll bar does not change.
  observer.observe(screen, { box: 'border-box' });
  observer.observe(contents);
  return () => {
    observer.disconnect();
    contents.style.scale = contents.style.width = contents.style.transformOrigin = '';
  };
}
