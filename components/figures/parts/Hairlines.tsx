import clsx from 'clsx';
import type { ReactNode } from 'react';
import { pathThrough, usePlane } from '@/components/plane/context';
import { memoByValue } from '@/components/ui/memoByValue';
import { type Tone, toneClass } from '@/components/ui/tone';
import { type Matrix, type Vector, apply, range } from '@/lib/linalg/matrix';
import type { Rule } from '@/lib/linalg/rules';
import styles from './parts.module.css';

type Curve = readonly Vector[];

/** The grid from −reach to reach, with enough points on each line for a rule to bend it. */
export function gridCurves(reach: number, pointsPerUnit: number): Curve[] {
  const along = range(2 * reach * pointsPerUnit + 1).map((step) => step / pointsPerUnit - reach);
  return range(2 * reach + 1).flatMap((line) => [
    along.map((place) => [place, line - reach]),
    along.map((place) => [line - reach, place]),
  ]);
}

interface Props {
  curves: readonly Curve[];
  /** A matrix, or a rule that is kept between renders. */
  rule?: Rule | Matrix;
  tone: Tone;
}

/** Many faint curves in a plane, as one path, each point sent through `rule` first. */
export const Hairlines = memoByValue(function Hairlines({
  curves,
  rule = (point) => point,
  tone,
}: Props): ReactNode {
  const { toPixels } = usePlane();
  const send: Rule = typeof rule === 'function' ? rule : (point) => apply(rule, point);
  const paths = curves.map((curve) => pathThrough(curve.map((point) => toPixels(send(point)))));
  return <path className={clsx(styles.hairlines, toneClass(tone))} d={paths.join('')} />;
});
