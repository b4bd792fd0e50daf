import { type ReactNode, useMemo } from 'react';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Letter, VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { asRow, columnOf, entryOf, rowOf } from '@/lib/linalg/grid';
import { fusedSpan } from '@/lib/model/heads';
import type { Matrices } from '@/lib/model/questions/matrices';
import type { Batch, BatchEntry } from '@/lib/model/readouts/batch';
import { traceProducts } from '@/lib/model/readouts/trace';
import styles from './projection.module.css';
import { formatFactor, formatNumber, formatSigned } from '@/lib/numbers/format';
import type { Factor } from '../DotProduct';

interface Working {
  input: Factor;
  weight: Factor;
  /** Of the products, without the bias. */
  sum: number;
  bias: number;
  value: number;
  /** What cuts took from the entry. The row of X is still whole, because the other maps use it. */
  cut?: number;
  /** The entry's name, such as Q[“cat”, 40]. */
  symbol: ReactNode;
}

/** The row, the column and the bias that make one entry. */
export function useEntryWorking(batch: Batch, weights: Matrices, { role, row, column }: BatchEntry): Working {
  return useMemo(() => {
    const fusedColumn = fusedSpan(weights.model.config, role).start + column;
    const { label } = batch.rows[row].token;
    const [x, w] = [rowOf(batch.x, row), columnOf(weights.weight, fusedColumn)];
    const [sum, bias] = [traceProducts(x, w).totals[x.length - 1], weights.bias[fusedColumn]];
    const value = entryOf(batch[role], { row, column });
    const isCut = weights.request.edits?.some((edit) => edit.kind === 'cut' && edit.role === role);
    return {
      input: {
        name: `Input row of “${label}”`,
        title: (
          <>
            Input row <VectorLetter of="x" /> of “{label}”
          </>
        ),
        symbol: 'x',
        tone: 'x',
        grid: asRow(x),
      },
      weight: {
        name: `Weight column ${column}`,
        title: (
          <>
            Column {column} of <WeightLetter of={role} />
          </>
        ),
        symbol: 'w',
        tone: role,
        grid: asRow(w),
      },
      sum,
      bias,
      value,
      cut: isCut ? sum + bias - value : undefined,
      symbol: (
        <>
          <Letter>{role.toUpperCase()}</Letter>[“{label}”, {column}]
        </>
      ),
    };
  }, [batch, weights, role, row, column]);
}

export function EntryDetail({
  batch,
  weights,
  entry,
}: {
  batch: Batch;
  weights: Matrices;
  entry: BatchEntry;
}): ReactNode {
  const { input, weight, sum, bias, value, cut, symbol } = useEntryWorking(batch, weights, entry);
  const rotated = entry.role === 'v' ? undefined : batch.rotated?.[entry.role];
  const whole = !weights.model.config.bias.qkv
    ? 'row · column'
    : `row · column + bias = ${formatNumber(sum, 4)} + ${formatFactor(bias, 4)}`;
  const working = cut === undefined ? whole : `${whole}; your cut changes it by ${formatSigned(-cut, 4)}`;
  return (
    <>
      {[input, weight].map(({ symbol: key, ...factor }) => (
        <Heatmap key={key} {...factor} shape={`[${factor.grid.columns}]`} height="22px" />
      ))}
      <div className={styles.value}>
        <Readout
          name="Chosen entry"
          tone={entry.role}
          label={<>{symbol} =</>}
          working={
            rotated ? `${working}; after rotation, ${formatNumber(entryOf(rotated, entry), 4)}` : working
          }
        >
          {formatNumber(value, 4)}
        </Readout>
      </div>
    </>
  );
}
