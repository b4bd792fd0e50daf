import { type ReactNode, useState } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { FLAG, MappedGrid, Shape } from '@/components/plane/shapes';
import { Scrubber } from '@/components/ui/Scrubber';
import { roleOf } from '@/lib/exercises/markup';
import {
  type Matrix,
  type Vector,
  apply,
  blend,
  identity,
  multiply,
  vectorsAgree,
} from '@/lib/linalg/matrix';
import type { View } from '@/lib/plane/view';
import styles from './figures.module.css';
import { Key } from './Key';
import type { FigureProps } from './props';

const HOME: View = { left: -1, bottom: -1, span: 5 };
const START = identity(2);

/** Where x and a flag go by two steps, and where by one. One of the routes uses the reader's matrix. */
export function Routes({
  figure,
  values,
  isComplete,
  solution,
  isRevealed,
}: FigureProps<'routes'>): ReactNode {
  const [t, setT] = useState(1);
  const { x } = figure;
  const yours = isComplete ? values : undefined;
  const [first, second, single] = [figure.first, figure.second, figure.single].map(
    ({ matrix }) => matrix ?? yours,
  );
  const both = first && second && multiply(second, first);

  const byTwo = first && both && (t < 0.5 ? blend(START, first, 2 * t) : blend(first, both, 2 * t - 1));
  const byOne = single && blend(START, single, t);
  const isSingleYours = !figure.single.matrix;
  const [reader, target] = isSingleYours ? [byOne, byTwo] : [byTwo, byOne];

  const arrows: ArrowSpec[] = [{ to: x, tone: 'x', look: 'dot', label: 'x' }];
  function hop(from: Matrix, to: Matrix, spec: Omit<ArrowSpec, 'to'>): void {
    const [tail, tip] = [apply(from, x), apply(to, x)];
    // A hop of no length would only heap its label on the last one.
    if (!vectorsAgree(tail, tip)) arrows.push({ from: tail, to: tip, ...spec });
  }
  if (first) {
    const tone = roleOf(figure.first.name) ?? 'muted';
    hop(START, blend(START, first, Math.min(1, 2 * t)), { tone, look: 'thin', label: 'step 1' });
  }
  if (first && byTwo && t > 0.5) {
    const tone = isSingleYours ? (roleOf(figure.second.name) ?? 'muted') : 'accent';
    hop(first, byTwo, { tone, look: isSingleYours ? 'thin' : 'bold', label: 'step 2' });
  }
  if (byOne)
    hop(START, byOne, {
      tone: isSingleYours ? 'accent' : 'x',
      look: isSingleYours ? 'bold' : 'thin',
      label: 'one step',
    });

  // The view holds the whole journey, so that it stands still while the motion plays.
  const ends = [START, first, both, single, figure.single.matrix ?? solution].filter(
    (matrix) => matrix !== undefined,
  );
  const reach = (points: readonly Vector[]): Vector[] =>
    ends.flatMap((matrix) => points.map((point) => apply(matrix, point)));
  return (
    <>
      <div className={styles.pairs}>
        <div>
          <p className={styles.title}>One vector, both routes</p>
          <Plane name="Two routes" home={HOME} arrows={arrows} fit={reach([x])} />
        </div>
        <div>
          <p className={styles.title}>The whole plane</p>
          <Plane name="A flag under your map" home={HOME} fit={reach(FLAG)}>
            {reader && <MappedGrid matrix={reader} tone="accent" />}
            <Shape points={FLAG} tone="muted" look="both" />
            {reader && <Shape points={FLAG} matrix={reader} tone="accent" look="both" />}
            {target && isRevealed && <Shape points={FLAG} matrix={target} tone="x" look="outline" dashed />}
          </Plane>
        </div>
      </div>
      <Key solid={reader && 'with your matrix'} dashed={isRevealed ? 'the target' : undefined}>
        {!reader && !isRevealed && 'Your route appears when every cell is filled.'}
      </Key>
      <Scrubber name="Along both routes" value={t} onChange={setT} start="start" end="end" />
    </>
  );
}
