import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { FLAG, MappedGrid, Shape } from '@/components/plane/shapes';
import type { Tone } from '@/components/ui/tone';
import { type Matrix, type Vector, blend, identity, range, scale, transpose } from '@/lib/linalg/matrix';

const GRID_REACH = 3;
const PIECES = 24;

/** A ReLU bends straight lines, so they are cut into short pieces before they are mapped. */
function inPieces(corners: Matrix): Matrix {
  return corners
    .slice(1)
    .flatMap((to, index) =>
      range(PIECES + 1).map((piece) => blend([corners[index]], [to], piece / PIECES)[0]),
    );
}

const OUTLINE = inPieces([...FLAG, FLAG[0]].map((corner) => scale(corner, 2)));
const GRID_LINES = range(2 * GRID_REACH + 1).flatMap((index) => {
  const ends = [-GRID_REACH, GRID_REACH].map((along) => [index - GRID_REACH, along]);
  return [inPieces(ends), inPieces(ends.map(([x, y]) => [y, x]))];
});

interface Props {
  name: string;
  arrows: readonly ArrowSpec[];
  tone: Tone;
  /** Every plane of a chain keeps the same points in view, and so has the same scale. */
  fit: Matrix;
  /** What has been done to the plane so far. Left out where the input is not two-dimensional. */
  map?: (vector: Vector) => Vector;
  isBent?: boolean;
}

export function ChainPlane({ name, arrows, tone, fit, map, isBent }: Props): ReactNode {
  return (
    <Plane name={name} arrows={arrows} fit={fit}>
      {map && !isBent && (
        <MappedGrid matrix={transpose(identity(2).map(map))} tone={tone === 'x' ? 'muted' : tone} />
      )}
      {map && isBent && (
        <g opacity={0.25}>
          {GRID_LINES.map((line, index) => (
            <Shape key={index} points={line.map(map)} tone={tone} />
          ))}
        </g>
      )}
      {map && <Shape points={OUTLINE.map(map)} tone={tone} look="both" />}
    </Plane>
  );
}
