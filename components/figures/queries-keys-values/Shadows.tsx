import type { ReactNode } from 'react';
import { usePlane } from '@/components/plane/context';
import { Line, Shape } from '@/components/plane/shapes';
import { type Matrix, type Vector, dot, scale } from '@/lib/linalg/matrix';

function shadowOf(point: Vector, along: Vector): Vector {
  return scale(along, dot(point, along) / (dot(along, along) || 1));
}

/** For labels to stay off. */
export function shadowMarks(along: Vector, points: Matrix): Vector[][] {
  return points.map((point) => [shadowOf(point, along)]);
}

/** The line along a query, and the shadow that each key casts on it. */
export function Shadows({ along, points }: { along: Vector; points: Matrix }): ReactNode {
  const { toPixels } = usePlane();
  if (dot(along, along) === 0) return null;
  return (
    <>
      <g opacity={0.4}>
        <Line direction={along} tone="q" />
      </g>
      {points.map((point, index) => {
        const foot = shadowOf(point, along);
        const [x, y] = toPixels(foot);
        return (
          <g key={index}>
            <Shape points={[point, foot]} tone="muted" dashed />
            <circle cx={x} cy={y} r={3.5} fill="var(--surface)" stroke="var(--k)" strokeWidth={1.5} />
          </g>
        );
      })}
    </>
  );
}
