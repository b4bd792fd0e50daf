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

export interface EntryProps {
  batch: Batch;
  weights: Matrices;
  entry: BatchEntry;
}

interface Working {
  input: Factor;
  weight: Factor;
  /** In a model that has biases: the entry's own, and the sum of the products plus that, written out. */
  bias?: { value: number; addition: string };
  /** The products and the bias together, and the model's own answer. */
  total: number;
  value: number;
  /** How far cuts moved the entry, written out. The row of X is still whole, because the other maps use it. */
  ofCut?: string;
  /** The entry's name, such as Q[“cat”, 40]. */
  symbol: ReactNode;
}

/** The row, the column and the bias that make one entry. */
export function useEntryWorking(batch: Batch, weights: Matrices, { role, row, column }: BatchEntry): Working {
  return useMemo(() => {
    const { config } = weights.model;
    const fusedColumn = fusedSpan(config, role).start + column;
    const { label } = batch.rows[row].token;
    const [x, w] = [rowOf(batch.x, row), columnOf(weights.weight, fusedColumn)];
    const [sum, bias] = [traceProducts(x, w).totals[x.length - 1], weights.bias[fusedColumn]];
    const addition = `${formatNumber(sum, 4)} + ${formatFactor(bias, 4)}`;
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
      bias: config.bias.qkv ? { value: bias, addition } : undefined,
      total: sum + bias,
      value,
      ofCut: isCut ? formatSigned(value - (sum + bias), 4) : undefined,
      symbol: (
        <>
          <Letter>{role.toUpperCase()}</Letter>[“{label}”, {column}]
        </>
      ),
    };
  }, [batch, weights, role, row, column]);
}

export function EntryDetail({ batch, weights, entry }: EntryProps): ReactNode {
  const { input, weight, bias, value, ofCut, symbol } = useEntryWorking(batch, weights, entry);
  const rotated = entry.role === 'v' ? undefined : batch.rotated?.[entry.role];
  const whole = bias ? `row · column + bias = ${bias.addition}` : 'row · column';
  const working = ofCut ? `${whole}; your cut changes it by ${ofCut}` : whole;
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
