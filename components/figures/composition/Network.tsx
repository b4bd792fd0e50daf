import clsx from 'clsx';
import type { ReactNode } from 'react';
import { pathThrough } from '@/components/plane/context';
import { memoByValue } from '@/components/ui/memoByValue';
import { type Layers, runLayers } from '@/lib/linalg/layers';
import { type Matrix, type Vector, add, scale } from '@/lib/linalg/matrix';
import { formatFactor, formatNumber, formatVector } from '@/lib/numbers/format';
import styles from './composition.module.css';

const [WIDTH, HEIGHT] = [340, 220];
const COLUMNS = [26, 140, 212, 314];

function place(stage: number, index: number, count: number): Vector {
  return [COLUMNS[stage], 128 + 116 * (index - (count - 1) / 2)];
}

/** One wire for each entry of a matrix, from the numbers at `stage` to those at the next. */
const Wires = memoByValue(function Wires({ matrix, stage }: { matrix: Matrix; stage: number }): ReactNode {
  return matrix.flatMap((row, to) =>
    row.map((weight, from) => {
      const [start, end] = [place(stage, from, row.length), place(stage + 1, to, matrix.length)];
      const [x, y] = add(scale(start, 0.66), scale(end, 0.34));
      return (
        <g key={`${to},${from}`}>
          <path className={styles.link} d={pathThrough([start, end])} />
          <text className={styles.weight} x={x} y={y} dy="0.35em">
            ×{formatFactor(weight)}
          </text>
        </g>
      );
    }),
  );
});

/** Two small layers as numbers joined by wires, with the values that one input gives. */
export function Network({ layers, input }: { layers: Layers; input: Vector }): ReactNode {
  const { middle, bent, output } = runLayers(layers, input);
  const stages = [input, middle, bent, output];
  const headings = ['A', layers.bend ? 'ReLU' : 'no ReLU', 'B'];
  return (
    <svg
      role="img"
      aria-label={`The numbers at each stage: ${stages.map((values) => formatVector(values)).join(', then ')}`}
      className={styles.network}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
    >
      {headings.map((heading, stage) => (
        <text
          key={stage}
          className={stage === 1 ? styles.bendName : styles.matrixName}
          x={(COLUMNS[stage] + COLUMNS[stage + 1]) / 2}
          y={28}
        >
          {heading}
        </text>
      ))}
      <Wires matrix={layers.first} stage={0} />
      {middle.map((_, index) => (
        <path
          key={index}
          className={clsx(styles.link, bent[index] !== middle[index] && styles.blocked)}
          d={pathThrough([place(1, index, middle.length), place(2, index, middle.length)])}
        />
      ))}
      <Wires matrix={layers.second} stage={2} />
      {stages.flatMap((values, stage) =>
        values.map((value, index) => {
          const [x, y] = place(stage, index, values.length);
          return (
            <g key={`${stage},${index}`} className={clsx(styles.unit, stage === 3 && 'tone-accent')}>
              <circle cx={x} cy={y} r={21} />
              <text x={x} y={y} dy="0.35em">
                {formatNumber(value, 1)}
              </text>
            </g>
          );
        }),
      )}
    </svg>
  );
}
