import type { CSSProperties, ReactNode } from 'react';
import type { TableSelection } from '@/components/matrix/ShadedTable';
import { TableOrHeatmap } from '@/components/matrix/TableOrHeatmap';
import type { Tone } from '@/components/ui/tone';
import type { Role } from '@/lib/attention/head';
import { type Matrix, range, shapeOf } from '@/lib/linalg/matrix';
import { formatShape } from '@/lib/numbers/entry';
import { showValue } from '@/lib/numbers/exact';
import { formatFixed } from '@/lib/numbers/format';
import type { ExactCells } from '@/lib/scene/exactResults';
import styles from './Result.module.css';

export interface ResultProps {
  name: string;
  /** How it is made, such as Q = X W_Q. */
  formula: ReactNode;
  values: Matrix;
  exact: ExactCells;
  fractions: boolean;
  rowLabels?: readonly string[];
  columnLabels?: readonly string[];
  /** The hue of positive entries: a role's own colour, or the accent. */
  hue?: Role;
  rowTone: Tone;
  columnTone?: Tone;
  extent?: number;
  /** No entry is below zero, so a heatmap's scale starts there. */
  unsigned?: boolean;
  isMasked?: (row: number, column: number) => boolean;
  selected: TableSelection | undefined;
  onSelect: (place: Required<TableSelection>) => void;
}

const LONGEST_FRACTION = 9;

function numbered(count: number): string[] {
  return range(count).map((index) => String(index + 1));
}

/** A computed matrix, any entry of which can be chosen. */
export function Result({
  formula,
  hue,
  exact,
  fractions,
  unsigned,
  columnTone = 'muted',
  ...props
}: ResultProps): ReactNode {
  const [rows, columns] = shapeOf(props.values);
  const { rowLabels = numbered(rows), columnLabels = numbered(columns) } = props;

  function format(value: number, row: number, column: number): string {
    const { text, isExact } = showValue(value, exact(row, column), fractions);
    if (isExact && text.length <= LONGEST_FRACTION) return text;
    // Four places would show a small result as zeros.
    if (Math.abs(value) < 1e-4 && text !== '0') return showValue(value, exact(row, column), false, 1).text;
    return formatFixed(value, Math.abs(value) < 10 ? 4 : 2);
  }

  return (
    <div
      className={styles.result}
      style={{ '--result-columns': columns } as CSSProperties}
      data-hue={hue}
      data-numbered={props.columnLabels ? undefined : ''}
    >
      <p className={styles.formula}>
        <span>{formula}</span> <span className={styles.shape}>{formatShape(props.values)}</span>
      </p>
      <TableOrHeatmap
        {...props}
        rowLabels={rowLabels}
        columnLabels={columnLabels}
        columnTone={columnTone}
        format={format}
        heatmap={{
          tone: hue ?? 'accent',
          unsigned,
          shape: '',
          countFrom: 1,
          columnLabels: props.columnLabels,
          extent: props.extent ?? (Math.max(...props.values.flat().map(Math.abs)) || 1),
          height: `${Math.min(22 * rows, 300)}px`,
          className: styles.map,
        }}
      />
    </div>
  );
}
