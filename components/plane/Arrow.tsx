import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useIsLit } from '@/components/ui/highlight';
import { memoByValue } from '@/components/ui/memoByValue';
import { toneClass } from '@/components/ui/tone';
import { type Vector, add, norm, scale, subtract } from '@/lib/linalg/matrix';
import type { ArrowSpec } from './arrows';
import { pointList, usePlane } from './context';
import styles from './Plane.module.css';

const HEAD_LENGTH = { bold: 12, thin: 8, ghost: 9 };

export const Arrow = memoByValue(function Arrow({
  to,
  from = [0, 0],
  tone,
  look = 'bold',
  lights,
  faded,
}: Omit<ArrowSpec, 'handle'>): ReactNode {
  const { toPixels } = usePlane();
  const isLit = useIsLit(lights);
  const [start, tip] = [toPixels(from), toPixels(to)];
  const length = norm(subtract(tip, start));
  const className = clsx(styles.arrow, styles[look], toneClass(tone), faded && !isLit && styles.faded);
  const glow = isLit && (
    <polyline className={styles.glow} points={pointList([look === 'dot' ? tip : start, tip])} />
  );

  if (look === 'dot' || length < 3) {
    return (
      <g className={className}>
        {glow}
        <circle cx={tip[0].toFixed(1)} cy={tip[1].toFixed(1)} r={look === 'thin' ? 2.5 : 4.5} />
      </g>
    );
  }

  const back = scale(subtract(start, tip), Math.min(HEAD_LENGTH[look], 0.8 * length) / length);
  const corner = (side: number): Vector => add(add(tip, back), scale([-back[1], back[0]], 0.42 * side));
  const neck = add(tip, scale(back, 0.8));
  return (
    <g className={className}>
      {glow}
      <polyline className={styles.shaft} points={pointList([start, neck])} />
      <polygon points={pointList([tip, corner(1), neck, corner(-1)])} />
    </g>
  );
});
