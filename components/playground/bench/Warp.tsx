import { type ReactNode, memo } from 'react';
import { FLAG, MappedGrid, Shape } from '@/components/plane/shapes';
import { type Matrix, blend, identity, range, transpose } from '@/lib/linalg/matrix';
import { chainMap } from '@/lib/scene/chain';
import { LETTERS, type Scene } from '@/lib/scene/scene';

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

const OUTLINE = [...FLAG, FLAG[0]];
const GRID_LINES = range(2 * GRID_REACH + 1).flatMap((index) => {
  const ends = [-GRID_REACH, GRID_REACH].map((along) => [index - GRID_REACH, along]);
  return [inPieces(ends), inPieces(ends.map(([x, y]) => [y, x]))];
});

interface Route {
  scene: Scene;
  /** How many steps have been taken, or `product` for all the maps as one. */
  steps: number | 'product';
}

function isSameRoute(a: Route, b: Route): boolean {
  return (
    a.steps === b.steps &&
    (['conv', 'chain', ...LETTERS] as const).every((key) => a.scene[key] === b.scene[key])
  );
}

/** What the steps do to the grid and a flag. It does not depend on the input, so dragging that leaves it alone. */
export const Warp = memo(function Warp({ scene, steps }: Route): ReactNode {
  const isProduct = steps === 'product';
  const chain = isProduct
    ? scene.chain.map((step) => ({ ...step, relu: false }))
    : scene.chain.slice(0, steps);
  const map = chainMap({ ...scene, chain });
  const isBent = chain.some(({ relu }) => relu);
  return (
    <>
      {isBent && (
        <g opacity={0.35}>
          {GRID_LINES.map((line, index) => (
            <Shape key={index} points={line.map(map)} tone="muted" />
          ))}
        </g>
      )}
      {!isBent && chain.length > 0 && (
        <MappedGrid matrix={transpose(identity(2).map(map))} tone={isProduct ? 'accent' : 'muted'} />
      )}
      <Shape
        points={(isBent ? inPieces(OUTLINE) : OUTLINE).map(map)}
        tone={isProduct ? 'accent' : 'x'}
        look="both"
      />
    </>
  );
}, isSameRoute);
