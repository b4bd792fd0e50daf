// What a figure can be saved as: itself, and each of its planes, tables and heatmaps.
import { asPng } from './asPng';
import { planeAsSvg } from './planeAsSvg';
import { scrollersIn, widenToShowAll } from './scrollers';

export interface Picture {
  name: string;
  /** A file's contents, by its ending. */
  formats: Partial<Record<'svg' | 'png', () => Promise<Blob>>>;
}

const MARGIN = 20;
/** A picture is as large as fits this slide, and has at least twice the page's pixels. */
const SLIDE = { width: 1920, height: 1080 };
const PLANE_SIDE = 1600;

/** In the page's pixels. What is larger stays scrolled as it is on the page. */
const LARGEST_UNFOLDED = { width: 2400, height: 1600 };

/** Draws an element while all that scrolls inside it is laid out whole. */
async function unfolded(element: HTMLElement, draw: () => Promise<Blob>): Promise<Blob> {
  const tall = scrollersIn(element).filter(({ scrollHeight }) => scrollHeight <= LARGEST_UNFOLDED.height);
  const { width } = element.style;
  tall.forEach(({ style }) => (style.maxHeight = 'none'));
  widenToShowAll(element, LARGEST_UNFOLDED.width);
  try {
    // Planes and heatmaps redraw for their new size in the frame after it is reported.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return await draw();
  } finally {
    tall.forEach(({ style }) => (style.maxHeight = ''));
    element.style.width = width;
  }
}

function forSlide(name: string, element: HTMLElement): Picture {
  function png(): Promise<Blob> {
    const across = SLIDE.width / (element.offsetWidth + 2 * MARGIN);
    const down = SLIDE.height / (element.offsetHeight + 2 * MARGIN);
    return asPng(element, MARGIN, Math.max(2, Math.min(across, down)));
  }
  return { name, formats: { png: () => unfolded(element, png) } };
}

function pictureOfPart(part: HTMLElement | SVGSVGElement): Picture {
  // A plane's label is its name, then its arrows.
  const [name] = (part.getAttribute('aria-label') ?? '').split(';');
  if (part instanceof HTMLTableElement) return forSlide(`${name}, the table`, part);
  const holder = part.parentElement as HTMLElement;
  if (part instanceof HTMLElement) return forSlide(name, holder);
  return {
    name,
    formats: {
      // The library's SVG holds HTML, which slide programs do not draw.
      svg: async () => new Blob([planeAsSvg(part)], { type: 'image/svg+xml' }),
      // The half pixel makes up for rounding down.
      png: () => asPng(holder, 0, (PLANE_SIDE + 0.5) / holder.offsetWidth),
    },
  };
}

/** Each stage in the scope, whole, and then the parts that are on view. */
export function picturesIn(scope: HTMLElement, title: string): Record<'wholes' | 'parts', Picture[]> {
  const stages = scope.matches('[data-stage]')
    ? [forSlide(title, scope)]
    : [...scope.querySelectorAll<HTMLElement>('[data-stage]')].map((stage) =>
        forSlide(
          stage.closest('figure')?.getAttribute('aria-label') ??
            stage.querySelector('h2')?.textContent ??
            title,
          stage,
        ),
      );
  const parts = scope.querySelectorAll<HTMLElement | SVGSVGElement>(
    '[data-plane-span] svg[aria-label], table[aria-label], [aria-label]:has(> canvas)',
  );
  return {
    wholes: stages,
    parts: [...parts].filter((part) => part.getBoundingClientRect().width > 1).map(pictureOfPart),
  };
}
