// On a page, a wide table scrolls inside its figure. Nobody can scroll a picture, or a projector's screen.
const LEAST_STEP = 8;

export function scrolls(element: Element): boolean {
  return /auto|scroll/.test(getComputedStyle(element).overflow);
}

export function scrollersIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll('*')].filter((each) => each instanceof HTMLElement).filter(scrolls);
}

/** Widens an element until nothing inside it scrolls sideways. If `most` pixels are too few, it is left as it was. */
export function widenToShowAll(root: HTMLElement, most: number): void {
  const [scrollers, { width }] = [scrollersIn(root), root.style];
  const hiddenWidth = (): number =>
    Math.max(0, ...scrollers.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
  for (let hidden = hiddenWidth(), wider = root.offsetWidth; hidden > 0; hidden = hiddenWidth()) {
    wider += Math.max(hidden, LEAST_STEP);
    root.style.width = wider > most ? width : `${wider}px`;
    if (wider > most) return;
  }
}
