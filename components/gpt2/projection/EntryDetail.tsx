import { type ReactNode, useMemo } from 'react';
import { Letter, VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import type { Batch, Entry } from '@/lib/gpt2/batch';
import { fusedSpan } from '@/lib/gpt2/config';
import { asRow, columnOf, entryOf, rowOf } from '@/lib/gpt2/grid';
import { traceProducts } from '@/lib/gpt2/trace';
import type { ProjectionResult } from '@/lib/gpt2/types';
import { formatFactor, formatNumber } from '@/lib/numbers/format';
import type { Factor } from '../DotProduct';
import { Heatmap } from '../Heatmap';
import styles from './projection.module.css';

interface Working {
  input: Factor;
  weight: Factor;
  bias: number;
  value: number;
  /** The entry's name, such as Q[“cat”, 40]. */
  symbol: ReactNode;
}

/** The row, the column and the bias that make one entry. */
export function useEntryWorking(
  batch: Batch,
  weights: ProjectionResult,
  { role, row, column }: Entry,
): Working {
  return useMemo(() => {
    const fusedColumn = fusedSpan(role).start + column;
    const { label } = batch.rows[row].token;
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
        grid: asRow(rowOf(batch.x, row)),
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
        grid: asRow(columnOf(weights.weight, fusedColumn)),
      },
      bias: weights.bias[fusedColumn],
      value: entryOf(batch[role], { row, column }),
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
  weights: ProjectionResult;
  entry: Entry;
}): ReactNode {
  const { input, weight, bias, value, symbol } = useEntryWorking(batch, weights, entry);
  const { totals } = traceProducts(input.grid.data, weight.grid.data);
  return (
    <>
      {[input, weight].map(({ symbol: key, ...factor }) => (
        <Heatmap key={key} {...factor} shape="[768]" height="22px" />
      ))}
      <div className={styles.value}>
        <Readout
          name="Chosen entry"
          tone={entry.role}
          label={<>{symbol} =</>}
          working={`row · column + bias = ${formatNumber(totals[totals.length - 1], 4)} + ${formatFactor(bias, 4)}`}
        >
          {formatNumber(value, 4)}
        </Readout>
      </div>
    </>
  );
}
