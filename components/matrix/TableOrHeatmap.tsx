import type { ComponentProps, ReactNode } from 'react';
import { Scroller } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { type Grid, gridOf, toMatrix } from '@/lib/linalg/grid';
import { type Matrix, shapeOf } from '@/lib/linalg/matrix';
import { Heatmap } from './Heatmap';
import { ShadedTable } from './ShadedTable';

interface Props extends Omit<ComponentProps<typeof ShadedTable>, 'values'> {
  values: Matrix | Grid;
  rowLabels: readonly string[];
  columnLabels: readonly string[];
  rowTone: Tone;
  columnTone: Tone;
  /** How many numbers there is room for. */
  mostEntries?: number;
  /** What applies only to the heatmap. */
  heatmap?: Partial<ComponentProps<typeof Heatmap>>;
}

/** A list of short vectors reads well as numbers, however long it is. */
const SHORT_ROW = 4;

function asGrid(values: Matrix, isMasked: Props['isMasked']): Grid {
  return gridOf(
    values.map((row, at) => row.map((value, column) => (isMasked?.(at, column) ? -Infinity : value))),
  );
}

/** A computed matrix: its numbers while they can be read, and beyond that its colours. */
export function TableOrHeatmap({ values, mostEntries = 64, heatmap, ...table }: Props): ReactNode {
  const [rows, columns] = 'data' in values ? [values.rows, values.columns] : shapeOf(values);
  if (rows * columns <= mostEntries || columns <= SHORT_ROW) {
    return (
      <Scroller name={`${table.name}, as a table`}>
        <ShadedTable {...table} values={'data' in values ? toMatrix(values) : values} />
      </Scroller>
    );
  }
  const { selected, isMasked, format, ...shared } = table;
  const isInside = selected && selected.row < rows && (selected.column ?? 0) < columns;
  return (
    <Heatmap
      tone="accent"
      {...shared}
      {...heatmap}
      grid={'data' in values ? values : asGrid(values, isMasked)}
      marked={isInside ? selected : undefined}
    />
  );
}
