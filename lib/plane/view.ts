import type { Vector } from '@/lib/linalg/matrix';

/** The square of the plane that is in the frame. Both axes have the same scale. */
export interface View {
  left: number;
  bottom: number;
  span: number;
}

export function centredView(reach: number): View {
  return { left: -reach, bottom: -reach, span: 2 * reach };
}

export const DEFAULT_VIEW = centredView(4.5);

/** The share of the frame, on each side, that a point must stay out of. */
const MARGIN = 0.07;
const ZOOM_STEPS = [1, 1.5, 2, 3, 5, 7];
const ORIGIN_PLACES = [0.2, 0.35, 0.5, 0.65, 0.8];

/** Where an axis should start so as to hold these values, with the origin as near its usual place as can be. */
function startFor(values: Vector, span: number, usualPlace: number): number | undefined {
  const places = [usualPlace, ...ORIGIN_PLACES].sort(
    (a, b) => Math.abs(a - usualPlace) - Math.abs(b - usualPlace),
  );
  return places
    .map((place) => -place * span)
    .find((start) =>
      values.every((value) => value >= start + MARGIN * span && value <= start + (1 - MARGIN) * span),
    );
}

/** `home` if it holds all the points; otherwise the nearest view that does. It moves in steps, so it mostly stands still. */
export function fitView(points: readonly Vector[], home: View = DEFAULT_VIEW): View {
  const finite = points.filter((point) => point.every(Number.isFinite));
  const [xs, ys] = [0, 1].map((axis) => finite.map((point) => point[axis]));
  for (let decade = 1; decade < 1e300; decade *= 10) {
    for (const step of ZOOM_STEPS) {
      const span = home.span * decade * step;
      const left = startFor(xs, span, -home.left / home.span);
      const bottom = startFor(ys, span, -home.bottom / home.span);
      if (left !== undefined && bottom !== undefined) return { left, bottom, span };
    }
  }
  return home;
}

/** The power of ten that counts as one step at this zoom. */
export function unitOf(view: View): number {
  return 10 ** Math.round(Math.log10(view.span / 9));
}

export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12)) + 0;
}

/** Tenths of a unit, with a pull towards whole ones. */
export function snapCoordinate(value: number, unit: number): number {
  const whole = roundTo(value, unit);
  return Math.abs(value - whole) < 0.18 * unit ? whole : roundTo(value, unit / 10);
}
