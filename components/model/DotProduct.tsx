import { nice, ticks } from 'd3-array';
import { type ReactNode, memo, useMemo, useRef, useState } from 'react';
import { DataTable } from '@/components/matrix/DataTable';
import { Disclosure } from '@/components/ui/Disclosure';
import { Readout } from '@/components/ui/Readout';
import { Scrubber } from '@/components/ui/Scrubber';
import { Row, Scroller } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { useWidth } from '@/components/ui/useWidth';
import { type Cell, type Grid, asRow } from '@/lib/linalg/grid';
import { traceProducts } from '@/lib/model/readouts/trace';
import { formatFactor, formatFixed, formatNumber } from '@/lib/numbers/format';
import styles from './DotProduct.module.css';
import { Heatmap } from '@/components/matrix/Heatmap';

/** One side of a dot product. */
export interface Factor {
  name: string;
  title: ReactNode;
  /** Heads its column in the table of products. */
  symbol: string;
  tone: Tone;
  /** A single row. */
  grid: Grid;
}

interface Props {
  a: Factor;
  b: Factor;
  bias?: number;
}

const CHART = { height: 130, margin: 14 };

/** The sum as it grows, term by term, under the strips whose columns it follows. */
function RunningTotal({ totals, term }: { totals: number[]; term: number }): ReactNode {
  const chart = useRef<SVGSVGElement>(null);
  const width = useWidth(chart, 700);
  const [low, high] = nice(Math.min(0, ...totals), Math.max(0, ...totals), 3);
  const y = (total: number): number =>
    CHART.height - 4 - ((total - low) / (high - low || 1)) * (CHART.height - 4 - CHART.margin);
  const x = (index: number): number => ((index + 0.5) / totals.length) * width;
  const line = (count: number): string =>
    totals
      .slice(0, count)
      .map((total, index) => `${x(index)},${y(total)}`)
      .join(' ');
  return (
    <svg
      ref={chart}
      role="img"
      aria-label="The running total of the products"
      height={CHART.height}
      overflow="visible"
      className={styles.chart}
    >
      {ticks(low, high, 3).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x2={width} stroke={tick === 0 ? 'var(--edge)' : 'var(--rule)'} />
          <text y={-3}>{formatNumber(tick)}</text>
        </g>
      ))}
      <polyline points={line(totals.length)} fill="none" stroke="var(--edge)" opacity={0.5} />
      <polyline
        points={line(term + 1)}
        fill="none"
        stroke="var(--accent)"
        strokeWidth={1.75}
        strokeLinejoin="round"
      />
      <circle cx={x(term)} cy={y(totals[term])} r={4} fill="var(--accent)" />
    </svg>
  );
}

const TermTable = memo(function TermTable({ a, b, bias }: Props): ReactNode {
  const { products, totals } = traceProducts(a.grid.data, b.grid.data);
  const cells = (...values: number[]): string[] => values.map((value) => formatFixed(value, 5));
  return (
    <Scroller name="Every product" className={styles.terms}>
      <DataTable
        headings={['Term', a.symbol, b.symbol, 'Product', 'Total']}
        rows={products.map((product, term) => [
          term,
          ...cells(a.grid.data[term], b.grid.data[term], product, totals[term]),
        ])}
        total={
          bias === undefined ? undefined : ['Bias', '', '', ...cells(bias, totals[totals.length - 1] + bias)]
        }
      />
    </Scroller>
  );
});

/** Two rows of numbers, their products, and the sum that those add up to. */
export function DotProduct({ a, b, bias }: Props): ReactNode {
  const { products, totals } = useMemo(() => traceProducts(a.grid.data, b.grid.data), [a, b]);
  const productRow = useMemo(() => asRow(Float32Array.from(products)), [products]);
  const [share, setShare] = useState(1);
  const last = products.length - 1;
  const term = Math.round(share * last);
  const strip = {
    height: '26px',
    shape: `[${products.length}]`,
    marked: { column: term },
    onSelect: ({ column }: Cell) => setShare(column / last),
  };
  return (
    <div className={styles.strips}>
      {[a, b].map(({ symbol, ...factor }) => (
        <Heatmap key={symbol} {...factor} {...strip} />
      ))}
      <Heatmap name="Products" title="Their products" grid={productRow} tone="accent" {...strip} />
      <RunningTotal totals={totals} term={term} />
      <Row>
        <Scrubber name="Products added so far" start="first" end="last" value={share} onChange={setShare} />
        <Readout
          name="Running total"
          tone="accent"
          label={`Terms 0 to ${term} add up to`}
          working={`term ${term}: ${formatFactor(a.grid.data[term], 4)} × ${formatFactor(b.grid.data[term], 4)} = ${formatNumber(products[term], 4)}`}
        >
          {formatNumber(totals[term], 4)}
        </Readout>
      </Row>
      <Disclosure lazy summary={`All ${products.length} products, as numbers`}>
        <TermTable a={a} b={b} bias={bias} />
      </Disclosure>
    </div>
  );
}
