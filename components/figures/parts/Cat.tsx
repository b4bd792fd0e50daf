import clsx from 'clsx';
import type { ReactNode } from 'react';
import { pathThrough, usePlane } from '@/components/plane/context';
import { memoByValue } from '@/components/ui/memoByValue';
import { type Tone, toneClass } from '@/components/ui/tone';
import { type Matrix, type Vector, apply, identity, scale } from '@/lib/linalg/matrix';
import styles from './parts.module.css';

/** Pairs of hundredths of the cat's height. */
function points(text: string): Vector[] {
  return text.split(' ').map((pair) => scale(pair.split(',').map(Number), 0.01));
}

const USUAL_HEIGHT = 2;
const OUTLINE = points(
  '14,0 13,4 18,7 17,22 14,36 16,48 22,58 13,63 8,71 8,80 10,100 23,88 30,89 37,88 50,100 52,80 52,71 47,63 42,59 54,49 64,36 69,22 69,8 79,9 86,16 87,26 84,38 85,49 91,57 97,58 99,54 93,47 92,39 95,26 94,13 84,2 70,0',
);
const FACE = ['16,76 21,79 25,75 20,73', '44,76 39,79 35,75 40,73', '27,69 33,69 30,65'].map(points);

const CORNERS = points('13,0 8,71 10,100 50,100 99,54 94,13 84,2').map((point) => scale(point, USUAL_HEIGHT));

/** The outermost points of a cat of the usual height, once mapped: for a plane to keep in view, and labels off. */
export function catOutline(matrix: Matrix = identity(2)): Vector[] {
  return CORNERS.map((point) => apply(matrix, point));
}

interface Props {
  tone: Tone;
  matrix?: Matrix;
  height?: number;
  /** A dashed outline: where the cat was, or should be. */
  ghost?: boolean;
}

/** A picture for a map to act on. Its tail is on one side, so it shows every turn and flip. */
export const Cat = memoByValue(function Cat({
  tone,
  matrix = identity(2),
  height = USUAL_HEIGHT,
  ghost,
}: Props): ReactNode {
  const { toPixels } = usePlane();
  const loops = (ghost ? [OUTLINE] : [OUTLINE, ...FACE]).map(
    (loop) => `${pathThrough(loop.map((point) => toPixels(apply(matrix, scale(point, height)))))}Z`,
  );
  return <path className={clsx(styles.cat, ghost && styles.ghost, toneClass(tone))} d={loops.join('')} />;
});
