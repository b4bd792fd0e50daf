import { createContext, use } from 'react';
import type { Vector } from '@/lib/linalg/matrix';
import type { View } from '@/lib/plane/view';

export interface PlaneFrame {
  view: View;
  /** The side of the frame, in the SVG's own pixels. */
  size: number;
  /** The distance between grid lines. */
  gridStep: number;
  toPixels: (point: Vector) => Vector;
}

export const PlaneContext = createContext<PlaneFrame | undefined>(undefined);

export function usePlane(): PlaneFrame {
  const frame = use(PlaneContext);
  if (!frame) throw new Error('This can only be drawn inside a Plane.');
  return frame;
}

/** For a polyline or a polygon. Prefer them for what moves: a path's new outline has its style worked out again. */
export function pointList(pixels: readonly Vector[]): string {
  return pixels
    .map((pixel) => `${Math.round(10 * pixel[0]) / 10},${Math.round(10 * pixel[1]) / 10}`)
    .join(' ');
}

export function pathThrough(pixels: readonly Vector[]): string {
  return `M${pointList(pixels)}`;
}

/** A filled dot as part of a path, since hundreds of circles would be slow. */
export function dotAt([x, y]: Vector, radius: number): string {
  const [left, middle, round] = [x - radius, y, radius].map((pixels) => Math.round(10 * pixels) / 10);
  return round > 0 ? `M${left} ${middle}a${round} ${round} 0 1 0 0-.1z` : '';
}
