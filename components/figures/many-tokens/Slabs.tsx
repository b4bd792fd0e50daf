import clsx from 'clsx';
import { type ReactNode, useRef } from 'react';
import { useIsLit } from '@/components/ui/highlight';
import { type Tone, toneClass } from '@/components/ui/tone';
import { useWidth } from '@/components/ui/useWidth';
import type { Sizes } from '@/lib/attention/projectionShapes';
import { range } from '@/lib/linalg/matrix';
import styles from './calculator.module.css';

type Axis = keyof Sizes;

/** In pixels: room for the number beside a slab, for the sheets behind it, and for a sign. */
const [LABEL, DEPTH, SIGN] = [26, 16, 12];
/** Where each slab is centred, as a share of the width. The shapes beneath line up with these. */
const CENTRES = [0.19, 0.53, 0.84];
const MOST_SHEETS = 8;
/** Lines any closer than this would only be a smear. */
const FINEST_LINES = 2;

interface SlabProps {
  sizes: Sizes;
  rows: Axis;
  columns: Axis;
  isBatch?: boolean;
  tone: Tone;
  length: (axis: Axis) => number;
  x: number;
  middle: number;
}

function Slab({ sizes, rows, columns, isBatch, tone, length, x, middle }: SlabProps): ReactNode {
  const [width, height] = [length(columns), length(rows)];
  const [litRows, litColumns, litBatch] = [
    useIsLit(`size.${rows}`),
    useIsLit(`size.${columns}`),
    useIsLit('size.batch'),
  ];
  const sheets = isBatch ? Math.min(sizes.batch, MOST_SHEETS) : 1;
  const offset = Math.min(8, DEPTH / sheets);
  const cuts = (axis: Axis): string[] =>
    length(axis) / sizes[axis] < FINEST_LINES
      ? []
      : range(sizes[axis]).map((index) => ((index * length(axis)) / sizes[axis]).toFixed(1));
  return (
    <g className={toneClass(tone)} transform={`translate(${x} ${middle - height / 2})`}>
      {range(sheets)
        .reverse()
        .map((sheet) => (
          <rect
            key={sheet}
            className={clsx(styles.sheet, isBatch && litBatch && styles.lit)}
            x={sheet * offset}
            y={-sheet * offset}
            width={width}
            height={height}
          />
        ))}
      <path
        className={styles.cells}
        d={[
          ...cuts(columns).map((at) => `M${at} 0v${height}`),
          ...cuts(rows).map((at) => `M0 ${at}h${width}`),
        ].join('')}
      />
      <path
        className={styles.lit}
        d={`${litRows ? `M0 0v${height}` : ''}${litColumns ? `M0 ${height}h${width}` : ''}`}
      />
      <text x={-4} y={height / 2} dy="0.35em" textAnchor="end">
        {sizes[rows]}
      </text>
      <text x={width / 2} y={height + 15}>
        {sizes[columns]}
      </text>
    </g>
  );
}

/** X, W_Q and Q as blocks. A side grows with the square root of its size, so that 5 can be seen beside 768. */
export function Slabs({ sizes }: { sizes: Sizes }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box, 560);
  const height = Math.round(0.38 * width);
  const root = (axis: Axis): number => Math.sqrt(sizes[axis]);
  const unit = Math.min(
    (0.38 * width - LABEL - DEPTH) / root('dmodel'),
    (0.31 * width - LABEL - DEPTH - SIGN) / root('dk'),
    (height - 2 * DEPTH) / Math.max(root('tokens'), root('dmodel')),
  );
  const length = (axis: Axis): number => Math.max(2, Math.floor(unit * root(axis)));
  const widths = [length('dmodel'), length('dk'), length('dk')];
  const [input, weights, output] = CENTRES.map((centre, index) =>
    Math.round(centre * width - widths[index] / 2),
  );
  const signs = [
    (input + widths[0] + DEPTH + weights - LABEL) / 2,
    (weights + widths[1] + output - LABEL) / 2,
  ];
  const shared = { sizes, length, middle: height / 2 };

  return (
    <div ref={box} className={styles.slabs}>
      <svg
        role="img"
        aria-label="The input, the matrix and the queries, as blocks"
        viewBox={`0 0 ${width} ${height}`}
      >
        <Slab {...shared} x={input} rows="tokens" columns="dmodel" tone="x" isBatch />
        <Slab {...shared} x={weights} rows="dmodel" columns="dk" tone="q" />
        <Slab {...shared} x={output} rows="tokens" columns="dk" tone="q" isBatch />
        {signs.map((x, index) => (
          <text key={index} className={styles.sign} x={x} y={height / 2} dy="0.3em">
            {index === 0 ? '×' : '='}
          </text>
        ))}
      </svg>
    </div>
  );
}
