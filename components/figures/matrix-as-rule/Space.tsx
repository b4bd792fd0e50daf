import { type ReactNode, useRef } from 'react';
import { Arrow } from '@/components/plane/Arrow';
import { Labels } from '@/components/plane/Labels';
import type { ArrowSpec } from '@/components/plane/arrows';
import { PlaneContext, type PlaneFrame, pathThrough } from '@/components/plane/context';
import { useWidth } from '@/components/ui/useWidth';
import { type Vector, apply, identity, range, scale } from '@/lib/linalg/matrix';
import { type Viewpoint, camera } from '@/lib/linalg/space';
import { centredView } from '@/lib/plane/view';
import { Turntable } from './Turntable';
import styles from './rule.module.css';

interface Props {
  name: string;
  viewpoint: Viewpoint;
  onTurn: (viewpoint: Viewpoint) => void;
  /** Half the width of the frame, in the space's own units. */
  reach: number;
  arrows: readonly ArrowSpec[];
  /** Shapes, with three coordinates to a point. */
  children: ReactNode;
}

/** Three dimensions. A camera stands in for a plane's scales, so the plane's arrows, shapes and labels work here too. */
export function Space({ name, viewpoint, onTurn, reach, arrows, children }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const size = useWidth(box, 340);
  const lens = camera(viewpoint);
  const step = 10 ** Math.floor(Math.log10(reach / 1.2));
  // The camera aims a little above the floor, where most of the drawing is.
  const toPixels = ([x, y, z = 0]: Vector): Vector => {
    const [right, up] = scale(apply(lens, [x, y, z - 0.15 * reach]), size / (2 * reach));
    return [size / 2 + right, size / 2 - up].map((pixel) => +pixel.toFixed(2));
  };
  const frame: PlaneFrame = { view: centredView(reach), size, gridStep: step, toPixels };
  const line = (from: Vector, to: Vector): string => pathThrough([toPixels(from), toPixels(to)]);

  const count = Math.floor((0.8 * reach) / step);
  const edge = count * step;
  const floor = range(2 * count + 1)
    .map((index) => (index - count) * step)
    .flatMap((at) => [line([at, -edge], [at, edge]), line([-edge, at], [edge, at])]);
  const axes = identity(3).map((axis, index): ArrowSpec => ({
    from: scale(axis, index === 2 ? -edge / 2 : -edge),
    to: scale(axis, 0.88 * reach),
    tone: 'muted',
    look: 'thin',
    label: `axis ${index + 1}`,
  }));
  const all = [...arrows, ...axes];

  return (
    <div ref={box} className={styles.frame}>
      <PlaneContext value={frame}>
        <svg role="img" aria-label={name} viewBox={`0 0 ${size} ${size}`}>
          <path
            className={styles.ground}
            d={`${pathThrough(
              [
                [-edge, -edge],
                [edge, -edge],
                [edge, edge],
                [-edge, edge],
              ].map(toPixels),
            )}Z`}
          />
          <path className={styles.floor} d={floor.join('')} />
          <path className={styles.drop} d={arrows.map(({ to }) => line(to, to.slice(0, 2))).join('')} />
          {arrows.map(({ to }, index) => {
            const [cx, cy] = toPixels(to.slice(0, 2));
            return <circle key={index} className={styles.number} cx={cx} cy={cy} r={2} />;
          })}
          {axes.map((axis) => (
            <Arrow key={axis.label} {...axis} />
          ))}
          {children}
          {arrows.map((arrow, index) => <Arrow key={index} {...arrow} />).reverse()}
          <Labels arrows={all} />
        </svg>
      </PlaneContext>
      <Turntable viewpoint={viewpoint} onTurn={onTurn} />
    </div>
  );
}
