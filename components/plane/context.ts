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

export function pathThrough(pixels: readonly Vector[]): string {
  return `M${pixels.map(([x, y]) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join('L')}`;
}
