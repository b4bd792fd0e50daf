// Places each label near its tip, clear of the other labels, the arrows, the shapes, the axes and the frame. All in pixels.
import { polygonContains } from 'd3-polygon';
import type { Vector } from '@/lib/linalg/matrix';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface LabelledArrow {
  from: Vector;
  to: Vector;
  /** How far from the tip a label must stay. */
  clearance: number;
  label?: { width: number; height: number };
}

const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((step) => (step * Math.PI) / 6);
const DISTANCES = [0, 5, 12, 26, 44];
/** For lying wholly on a shape: a label would rather do that than cross an arrow or stray from its tip. */
const SHAPE_COST = 55;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

function isCrossed(box: Box, { from, to }: LabelledArrow): boolean {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [cx, cy] = [box.x + box.width / 2 - from[0], box.y + box.height / 2 - from[1]];
  return (
    Math.abs(cx - dx / 2) < (box.width + Math.abs(dx)) / 2 &&
    Math.abs(cy - dy / 2) < (box.height + Math.abs(dy)) / 2 &&
    Math.abs(cx * dy - cy * dx) < (box.width * Math.abs(dy) + box.height * Math.abs(dx)) / 2
  );
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** How badly a box lies on a shape, from 0 to 1. A corner of the shape, or a lone point, must not be hidden at all. */
function shareOn({ x, y, width, height }: Box, shape: readonly Vector[]): number {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const isHidden = (corner: Vector): boolean =>
    Math.abs(corner[0] - middleX) < width / 2 + 4 && Math.abs(corner[1] - middleY) < height / 2 + 4;
  if (shape.some(isHidden)) return 1;
  const isOn = (place: number): boolean => polygonContains(shape as [number, number][], [place, middleY]);
  const count = [x + 3, middleX, x + width - 3].filter(isOn).length;
  return count === 0 ? 0 : (count + 2) / 5;
}

/** A box for each arrow's label, earlier arrows choosing first. A label with no free place at all is left out. */
export function placeLabels(
  arrows: readonly LabelledArrow[],
  frame: Box,
  origin: Vector,
  shapes: readonly (readonly Vector[])[] = [],
): (Box | undefined)[] {
  const tips = arrows.map(({ to, clearance }) => ({
    x: to[0] - clearance,
    y: to[1] - clearance,
    width: 2 * clearance,
    height: 2 * clearance,
  }));
  const placed: Box[] = [];

  return arrows.map(({ from, to, clearance, label }) => {
    if (!label) return undefined;
    const { width, height } = label;
    const heading =
      to[0] === from[0] && to[1] === from[1] ? -Math.PI / 4 : Math.atan2(to[1] - from[1], to[0] - from[0]);
    let best: Box | undefined;
    let lowest = Infinity;
    for (const distance of DISTANCES) {
      for (const turn of TURNS) {
        let cost = 5 * distance + 6 * Math.abs(turn);
        if (cost >= lowest) break;
        const [cos, sin] = [Math.cos(heading + turn), Math.sin(heading + turn)];
        const toEdge = Math.min(
          (clearance + width / 2) / Math.abs(cos),
          (clearance + height / 2) / Math.abs(sin),
        );
        // Whole pixels, so that the server and every browser agree despite their sines differing in the last digit.
        const x = Math.round(
          clamp(to[0] + cos * (toEdge + distance) - width / 2, frame.x, frame.x + frame.width - width),
        );
        const y = Math.round(
          clamp(to[1] + sin * (toEdge + distance) - height / 2, frame.y, frame.y + frame.height - height),
        );
        const box = { x, y, width, height };
        if (placed.some((other) => overlap(box, other) > 0)) continue;
        for (const tip of tips) cost += overlap(box, tip);
        for (const shape of shapes) cost += SHAPE_COST * shareOn(box, shape);
        for (const arrow of arrows) if (isCrossed(box, arrow)) cost += 70;
        if (y < origin[1] && y + height > origin[1]) cost += 12;
        if (x < origin[0] && x + width > origin[0]) cost += 5;
        if (cost < lowest - 1e-6) [best, lowest] = [box, cost];
      }
    }
    if (best) placed.push(best);
    return best;
  });
}
